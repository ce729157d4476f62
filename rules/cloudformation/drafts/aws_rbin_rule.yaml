Version: 1
Draft: true
ResourceType: {From: aws_rbin_rule, To: AWS::Rbin::Rule}
Properties:
  description: Description
  exclude_resource_tags:
    To: ExcludeResourceTags
    Type: List
    Schema:
      resource_tag_key: ResourceTagKey
      resource_tag_value: ResourceTagValue
  resource_tags:
    To: ResourceTags
    Type: List
    Schema:
      resource_tag_key: ResourceTagKey
      resource_tag_value: ResourceTagValue
  resource_type: ResourceType
  retention_period:
    To: RetentionPeriod
    Type: Map
    Schema:
      retention_period_unit: RetentionPeriodUnit
      retention_period_value: RetentionPeriodValue
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  lock_state: LockState
# Unmapped: lock_configuration
