Version: 1
Draft: true
ResourceType: {From: aws_route53recoverycontrolconfig_cluster, To: AWS::Route53RecoveryControl::Cluster}
Properties:
  name: Name
  network_type: NetworkType
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: ClusterArn
  status: Status
