Version: 1
Draft: true
ResourceType: {From: aws_pinpoint_apns_sandbox_channel, To: AWS::Pinpoint::APNSSandboxChannel}
Properties:
  application_id: ApplicationId
  bundle_id: BundleId
  certificate: Certificate
  default_authentication_method: DefaultAuthenticationMethod
  enabled: Enabled
  private_key: {To: PrivateKey, Secret: true}
  team_id: TeamId
  token_key: {To: TokenKey, Secret: true}
  token_key_id: TokenKeyId
Attributes:
  id: {Value: 'self.application_id'}
