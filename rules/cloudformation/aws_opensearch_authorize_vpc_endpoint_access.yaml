Version: 1
ResourceType: {From: aws_opensearch_authorize_vpc_endpoint_access}
Unsupported: CloudFormation has no resources for the VPC endpoints of a search domain
