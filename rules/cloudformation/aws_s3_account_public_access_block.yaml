Version: 1
ResourceType: {From: aws_s3_account_public_access_block}
Unsupported: CloudFormation has no resource for the public access block of an account
