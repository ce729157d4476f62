Version: 1
Draft: true
ResourceType: {From: aws_ses_email_identity, To: AWS::SES::EmailIdentity}
Properties:
  email: EmailIdentity
Attributes:
  id: {Value: ref()}
