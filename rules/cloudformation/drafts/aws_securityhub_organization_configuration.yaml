Version: 1
Draft: true
ResourceType: {From: aws_securityhub_organization_configuration, To: AWS::SecurityHub::OrganizationConfiguration}
Properties:
  auto_enable: AutoEnable
  auto_enable_standards: AutoEnableStandards
# Unmapped: organization_configuration
