Version: 1
ResourceType: {From: aws_iam_user_ssh_key}
Unsupported: CloudFormation has no type for a user's SSH key
