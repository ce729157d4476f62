Version: 1
Draft: true
ResourceType: {From: aws_appconfig_hosted_configuration_version, To: AWS::AppConfig::HostedConfigurationVersion}
Properties:
  application_id: ApplicationId
  configuration_profile_id: ConfigurationProfileId
  content: Content
  content_type: ContentType
  description: Description
Attributes:
  id: {Value: '"${self.application_id}/${self.configuration_profile_id}/${att("VersionNumber")}"'}
  version_number: VersionNumber
