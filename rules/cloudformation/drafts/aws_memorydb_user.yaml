Version: 1
Draft: true
ResourceType: {From: aws_memorydb_user, To: AWS::MemoryDB::User}
Properties:
  access_string: AccessString
  authentication_mode:
    To: AuthenticationMode
    Type: Map
    Schema:
      passwords: Passwords
      type: Type
  tags: {To: Tags, Handler: tags_dict_to_list}
  user_name: UserName
Attributes:
  arn: Arn
  id: {Value: ref()}
