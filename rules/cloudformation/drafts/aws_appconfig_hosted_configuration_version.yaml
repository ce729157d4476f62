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
  version_number: VersionNumber
