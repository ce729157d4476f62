Version: 1
Draft: true
ResourceType: {From: aws_pinpoint_sms_channel, To: AWS::Pinpoint::SMSChannel}
Properties:
  application_id: ApplicationId
  enabled: Enabled
  sender_id: SenderId
  short_code: ShortCode
Attributes:
  id: {Value: 'self.application_id'}
