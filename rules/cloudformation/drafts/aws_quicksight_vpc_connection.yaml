Version: 1
Draft: true
ResourceType: {From: aws_quicksight_vpc_connection, To: AWS::QuickSight::VPCConnection}
Properties:
  aws_account_id: AwsAccountId
  dns_resolvers: DnsResolvers
  name: Name
  role_arn: RoleArn
  security_group_ids: SecurityGroupIds
  subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_connection_id: VPCConnectionId
Attributes:
  arn: Arn
