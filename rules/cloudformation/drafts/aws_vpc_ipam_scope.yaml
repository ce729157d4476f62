Version: 1
Draft: true
ResourceType: {From: aws_vpc_ipam_scope, To: AWS::EC2::IPAMScope}
Properties:
  description: Description
  ipam_id: IpamId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  ipam_arn: IpamArn
  ipam_scope_type: IpamScopeType
  is_default: IsDefault
  pool_count: PoolCount
