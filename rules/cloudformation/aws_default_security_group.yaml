Version: 1
ResourceType: {From: aws_default_security_group}
Unsupported: CloudFormation cannot remove the rules of a VPC's default security group, nor tag it
