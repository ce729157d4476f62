Version: 1
ResourceType: {From: aws_elasticache_subnet_group, To: AWS::ElastiCache::SubnetGroup}
Properties:
  name: CacheSubnetGroupName
  description: {To: Description, Default: Managed by Terraform}
  subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:elasticache:${region}:${account}:subnetgroup:${ref()}"'}
