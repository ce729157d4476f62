Version: 1
Draft: true
ResourceType: {From: aws_shield_protection_group, To: AWS::Shield::ProtectionGroup}
Properties:
  aggregation: Aggregation
  members: Members
  pattern: Pattern
  protection_group_id: ProtectionGroupId
  resource_type: ResourceType
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: 'self.protection_group_id'}
  protection_group_arn: ProtectionGroupArn
