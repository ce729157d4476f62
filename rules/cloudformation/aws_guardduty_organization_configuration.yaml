Version: 1
ResourceType: {From: aws_guardduty_organization_configuration}
Unsupported: CloudFormation has no type for GuardDuty's organization settings
