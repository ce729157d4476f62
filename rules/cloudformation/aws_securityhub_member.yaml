Version: 1
ResourceType: {From: aws_securityhub_member}
Unsupported: CloudFormation has no type for a Security Hub member
