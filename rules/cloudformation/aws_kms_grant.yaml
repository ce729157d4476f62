Version: 1
ResourceType: {From: aws_kms_grant}
Unsupported: CloudFormation has no type for a grant
