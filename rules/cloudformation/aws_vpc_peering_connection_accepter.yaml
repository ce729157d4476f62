Version: 1
ResourceType: {From: aws_vpc_peering_connection_accepter}
Unsupported: CloudFormation accepts a peering connection only as part of making it
