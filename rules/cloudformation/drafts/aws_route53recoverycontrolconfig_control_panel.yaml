Version: 1
Draft: true
ResourceType: {From: aws_route53recoverycontrolconfig_control_panel, To: AWS::Route53RecoveryControl::ControlPanel}
Properties:
  cluster_arn: ClusterArn
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: ControlPanelArn
  default_control_panel: DefaultControlPanel
  routing_control_count: RoutingControlCount
  status: Status
