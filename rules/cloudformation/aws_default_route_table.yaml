Version: 1
ResourceType: {From: aws_default_route_table}
Unsupported: CloudFormation can neither find nor change a VPC's main route table
