Version: 1
Draft: true
ResourceType: {From: aws_appstream_user_stack_association, To: AWS::AppStream::StackUserAssociation}
Properties:
  authentication_type: AuthenticationType
  send_email_notification: SendEmailNotification
  stack_name: StackName
  user_name: UserName
