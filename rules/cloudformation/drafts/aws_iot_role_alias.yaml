Version: 1
Draft: true
ResourceType: {From: aws_iot_role_alias, To: AWS::IoT::RoleAlias}
Properties:
  alias: RoleAlias
  credential_duration: CredentialDurationSeconds
  role_arn: RoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: RoleAliasArn
  id: {Value: ref()}
