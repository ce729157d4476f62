Version: 1
Draft: true
ResourceType: {From: aws_appconfig_extension_association, To: AWS::AppConfig::ExtensionAssociation}
Properties:
  extension_arn: ExtensionIdentifier
  parameters: Parameters
  resource_arn: ResourceIdentifier
Attributes:
  arn: Arn
  id: {Value: ref()}
