Version: 1
Draft: true
ResourceType: {From: aws_ses_email_identity, To: AWS::SES::EmailIdentity}
Properties:
  email: EmailIdentity
Attributes:
  arn: {Value: '"arn:${partition}:ses:${region}:${account}:identity/${ref()}"'}
  id: {Value: ref()}
