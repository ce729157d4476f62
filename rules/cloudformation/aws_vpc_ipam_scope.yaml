Version: 1
ResourceType: {From: aws_vpc_ipam_scope, To: AWS::EC2::IPAMScope}
Properties:
  ipam_id: IpamId
  description: Description
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: Arn
  ipam_arn: IpamArn
  ipam_scope_type: IpamScopeType
  is_default: IsDefault
  pool_count: PoolCount
