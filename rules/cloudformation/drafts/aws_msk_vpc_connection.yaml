Version: 1
Draft: true
ResourceType: {From: aws_msk_vpc_connection, To: AWS::MSK::VpcConnection}
Properties:
  authentication: Authentication
  client_subnets: ClientSubnets
  security_groups: SecurityGroups
  tags: Tags
  target_cluster_arn: TargetClusterArn
  vpc_id: VpcId
Attributes:
  arn: Arn
  id: {Value: ref()}
