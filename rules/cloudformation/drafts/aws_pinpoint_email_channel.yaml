Version: 1
Draft: true
ResourceType: {From: aws_pinpoint_email_channel, To: AWS::Pinpoint::EmailChannel}
Properties:
  application_id: ApplicationId
  configuration_set: ConfigurationSet
  enabled: Enabled
  from_address: FromAddress
  identity: Identity
  orchestration_sending_role_arn: OrchestrationSendingRoleArn
  role_arn: RoleArn
Attributes:
  id: {Value: 'self.application_id'}
