Version: 1
ResourceType: {From: aws_guardduty_organization_configuration_feature}
Unsupported: CloudFormation has no type for GuardDuty's organization settings
