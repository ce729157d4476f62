Version: 1
Draft: true
ResourceType: {From: aws_cognito_user_group, To: AWS::Cognito::UserPoolGroup}
Properties:
  description: Description
  name: GroupName
  precedence: Precedence
  role_arn: RoleArn
  user_pool_id: UserPoolId
Attributes:
  id: {Value: '"${self.user_pool_id}/${self.name}"'}
