Version: 1
Draft: true
ResourceType: {From: aws_cognito_resource_server, To: AWS::Cognito::UserPoolResourceServer}
Properties:
  identifier: Identifier
  name: Name
  scope:
    To: Scopes
    Type: List
    Schema:
      scope_description: ScopeDescription
      scope_name: ScopeName
  user_pool_id: UserPoolId
