Version: 1
ResourceType: {From: aws_opensearch_inbound_connection_accepter}
Unsupported: CloudFormation has no resources for connections between search domains
