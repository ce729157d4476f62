Version: 1
Draft: true
ResourceType: {From: aws_pinpoint_baidu_channel, To: AWS::Pinpoint::BaiduChannel}
Properties:
  api_key: {To: ApiKey, Secret: true}
  application_id: ApplicationId
  enabled: Enabled
  secret_key: {To: SecretKey, Secret: true}
Attributes:
  id: {Value: 'self.application_id'}
