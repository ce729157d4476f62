Version: 1
ResourceType: {From: aws_elasticache_subnet_group, To: AWS::ElastiCache::SubnetGroup}
Properties:
  name: {To: CacheSubnetGroupName, Respelled: lower(value)}
  description: {To: Description, Default: Managed by Terraform}
  subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id:
    Value: ref()
    Warning: Terraform reads the name back in lower case, and the stack may give it as written; write it in lower case
    WarningWhen: 'try(lower(self.name) != self.name, false)'
  arn: {Value: '"arn:${partition}:elasticache:${region}:${account}:subnetgroup:${ref()}"'}
Checked: {Against: requests}
