Version: 1
ResourceType: {From: aws_inspector2_delegated_admin_account}
Unsupported: CloudFormation has no type that names Amazon Inspector's administrator account
