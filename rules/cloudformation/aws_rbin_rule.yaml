Version: 1
ResourceType: {From: aws_rbin_rule, To: AWS::Rbin::Rule}
Properties:
  description: Description
  resource_type: ResourceType
  retention_period:
    To: RetentionPeriod
    Type: Map
    Schema:
      retention_period_unit: RetentionPeriodUnit
      retention_period_value: RetentionPeriodValue
  resource_tags: {To: ResourceTags, Type: List, Schema: {resource_tag_key: ResourceTagKey, resource_tag_value: ResourceTagValue}}
  exclude_resource_tags: {To: ExcludeResourceTags, Type: List, Schema: {resource_tag_key: ResourceTagKey, resource_tag_value: ResourceTagValue}}
  lock_configuration:
    Harmless: the provider does not send it
    Warning: the provider takes this block but does not lock the rule, so the stack does not either; lock the rule by hand if it should be
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: Identifier
  arn: Arn
  lock_state: LockState
Checked: {Against: requests}
