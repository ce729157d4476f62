Version: 1
ResourceType: {From: aws_elasticache_parameter_group, To: AWS::ElastiCache::ParameterGroup}
Properties:
  name: {Rewritten: true, Harmless: references to the group follow its new name, Warning: "CloudFormation names this group itself; change whatever spells the name out instead of referring to it"}
  family: CacheParameterGroupFamily
  description: {To: Description, Default: Managed by Terraform}
  parameter: {To: Properties, Schema: {value: {KeepEmpty: true}}, Value: '{for p in value : p.name => p.value}'}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  name: {Value: ref()}
  arn: {Value: '"arn:${partition}:elasticache:${region}:${account}:parametergroup:${ref()}"'}
Checked:
  Against: requests
  Differences:
    - Sent: [CacheParameterGroupName]
      Reason: CloudFormation names the group itself, and the report says so
    - Written: [Properties.maxmemory-policy=allkeys-lru]
      Reason: the provider sets parameters by a second call, and the emulator refuses the first
