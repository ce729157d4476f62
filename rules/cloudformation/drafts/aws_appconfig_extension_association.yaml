Version: 1
Draft: true
ResourceType: {From: aws_appconfig_extension_association, To: AWS::AppConfig::ExtensionAssociation}
Properties:
  parameters: Parameters
Attributes:
  arn: Arn
# Unmapped: extension_arn, resource_arn
