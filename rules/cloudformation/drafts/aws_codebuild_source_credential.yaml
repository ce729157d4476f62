Version: 1
Draft: true
ResourceType: {From: aws_codebuild_source_credential, To: AWS::CodeBuild::SourceCredential}
Properties:
  auth_type: AuthType
  server_type: ServerType
  token: {To: Token, Secret: true}
  user_name: Username
Attributes:
  arn: {Value: ref()}
  id: {Value: ref()}
