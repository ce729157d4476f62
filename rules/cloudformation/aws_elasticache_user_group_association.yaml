Version: 1
ResourceType: {From: aws_elasticache_user_group_association}
Fold:
  - {Into: self.user_group_id, Type: aws_elasticache_user_group, Set: {UserIds: '[self.user_id]'}}
Attributes:
  id: {Value: '"${self.user_group_id},${self.user_id}"'}
