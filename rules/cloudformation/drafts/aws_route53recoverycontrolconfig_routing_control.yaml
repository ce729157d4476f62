Version: 1
Draft: true
ResourceType: {From: aws_route53recoverycontrolconfig_routing_control, To: AWS::Route53RecoveryControl::RoutingControl}
Properties:
  cluster_arn: ClusterArn
  control_panel_arn: ControlPanelArn
  name: Name
Attributes:
  arn: RoutingControlArn
  status: Status
