Version: 1
ResourceType: {From: aws_elasticsearch_vpc_endpoint}
Unsupported: CloudFormation has no resources for the VPC endpoints of a search domain
