Version: 1
ResourceType: {From: aws_guardduty_organization_admin_account}
Unsupported: CloudFormation has no type for GuardDuty's delegated administrator
