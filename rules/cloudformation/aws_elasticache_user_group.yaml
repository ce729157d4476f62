Version: 1
ResourceType: {From: aws_elasticache_user_group, To: AWS::ElastiCache::UserGroup}
Properties:
  user_group_id: UserGroupId
  user_ids: UserIds
  engine: {To: Engine, Value: lower(value)}
  tags: {To: Tags, Handler: tags_dict_to_list}
Identity: self.user_group_id
Attributes:
  id: {Value: ref()}
  arn: Arn
