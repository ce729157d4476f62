Version: 1
Draft: true
ResourceType: {From: aws_cognito_user_in_group, To: AWS::Cognito::UserPoolUserToGroupAttachment}
Properties:
  group_name: GroupName
  user_pool_id: UserPoolId
  username: Username
