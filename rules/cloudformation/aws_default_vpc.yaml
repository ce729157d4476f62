Version: 1
ResourceType: {From: aws_default_vpc}
Unsupported: it takes over the region's default VPC, which CloudFormation can neither make nor change
