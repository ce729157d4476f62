Version: 1
ResourceType: {From: aws_iam_account_password_policy}
Unsupported: CloudFormation has no type for an account's password policy
