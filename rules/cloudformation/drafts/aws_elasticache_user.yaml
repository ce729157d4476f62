Version: 1
Draft: true
ResourceType: {From: aws_elasticache_user, To: AWS::ElastiCache::User}
Properties:
  access_string: AccessString
  authentication_mode:
    To: AuthenticationMode
    Type: Map
    Schema:
      passwords: Passwords
      type: Type
  engine: Engine
  no_password_required: NoPasswordRequired
  passwords: Passwords
  tags: {To: Tags, Handler: tags_dict_to_list}
  user_id: UserId
  user_name: UserName
Attributes:
  arn: Arn
# Unmapped: passwords_wo, passwords_wo_version
