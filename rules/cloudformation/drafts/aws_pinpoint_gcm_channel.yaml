Version: 1
Draft: true
ResourceType: {From: aws_pinpoint_gcm_channel, To: AWS::Pinpoint::GCMChannel}
Properties:
  api_key: {To: ApiKey, Secret: true}
  application_id: ApplicationId
  default_authentication_method: {To: DefaultAuthenticationMethod, Default: KEY}
  enabled: {To: Enabled, Default: true}
  service_json: ServiceJson
Attributes:
  id: {Value: 'self.application_id'}
