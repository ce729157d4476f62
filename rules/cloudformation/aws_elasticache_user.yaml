Version: 1
ResourceType: {From: aws_elasticache_user, To: AWS::ElastiCache::User}
Properties:
  user_id: UserId
  user_name: UserName
  access_string: AccessString
  no_password_required: NoPasswordRequired
  engine: {To: Engine, Value: lower(value)}
  passwords: {To: Passwords, Secret: true}
  authentication_mode: {To: AuthenticationMode, Type: Map, Schema: {type: Type, passwords: {To: Passwords, Secret: true}}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: self.user_id}
  arn: Arn
