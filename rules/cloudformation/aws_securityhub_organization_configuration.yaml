Version: 1
ResourceType: {From: aws_securityhub_organization_configuration, To: AWS::SecurityHub::OrganizationConfiguration}
Properties:
  auto_enable: AutoEnable
  auto_enable_standards: AutoEnableStandards
  organization_configuration: {Type: Map, Schema: {configuration_type: ConfigurationType}}
Attributes:
  id: {Value: account}
