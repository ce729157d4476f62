Version: 1
Draft: true
ResourceType: {From: aws_appconfig_configuration_profile, To: AWS::AppConfig::ConfigurationProfile}
Properties:
  application_id: ApplicationId
  description: Description
  kms_key_identifier: KmsKeyIdentifier
  location_uri: LocationUri
  name: Name
  retrieval_role_arn: RetrievalRoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: Type
  validator:
    To: Validators
    Type: List
    Schema:
      content: Content
      type: Type
Attributes:
  arn: {Value: '"arn:${partition}:appconfig:${region}:${account}:application/${self.application_id}/configurationprofile/${att("ConfigurationProfileId")}"'}
  configuration_profile_id: ConfigurationProfileId
  id: {Value: '"${att("ConfigurationProfileId")}:${self.application_id}"'}
