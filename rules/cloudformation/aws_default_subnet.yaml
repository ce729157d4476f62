Version: 1
ResourceType: {From: aws_default_subnet}
Unsupported: it takes over a zone's default subnet, which CloudFormation can neither make nor change
