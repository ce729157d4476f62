Version: 1
ResourceType: {From: aws_account_alternate_contact}
Unsupported: CloudFormation has no type that sets an account's contacts
