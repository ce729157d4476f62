Version: 1
Draft: true
ResourceType: {From: aws_cognito_user_pool_ui_customization, To: AWS::Cognito::UserPoolUICustomizationAttachment}
Properties:
  client_id: ClientId
  css: CSS
  user_pool_id: UserPoolId
Set:
  ClientId: 'given(self.client_id) ? null : "ALL"'
# Unmapped: image_file
