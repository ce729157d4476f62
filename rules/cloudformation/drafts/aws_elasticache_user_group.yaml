Version: 1
Draft: true
ResourceType: {From: aws_elasticache_user_group, To: AWS::ElastiCache::UserGroup}
Properties:
  engine: Engine
  tags: {To: Tags, Handler: tags_dict_to_list}
  user_group_id: UserGroupId
  user_ids: UserIds
Attributes:
  arn: Arn
