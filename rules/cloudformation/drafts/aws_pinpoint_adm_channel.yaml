Version: 1
Draft: true
ResourceType: {From: aws_pinpoint_adm_channel, To: AWS::Pinpoint::ADMChannel}
Properties:
  application_id: ApplicationId
  client_id: ClientId
  client_secret: {To: ClientSecret, Secret: true}
  enabled: Enabled
Attributes:
  id: {Value: 'self.application_id'}
