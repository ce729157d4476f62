Version: 1
ResourceType: {From: aws_iam_account_alias}
Unsupported: CloudFormation has no type for an account's alias
