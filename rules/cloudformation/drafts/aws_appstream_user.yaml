Version: 1
Draft: true
ResourceType: {From: aws_appstream_user, To: AWS::AppStream::User}
Properties:
  authentication_type: AuthenticationType
  first_name: FirstName
  last_name: LastName
  user_name: UserName
Attributes:
  id: {Value: '"${self.user_name}/${self.authentication_type}"'}
# Unmapped: enabled, send_email_notification
