Version: 1
ResourceType: {From: aws_opensearch_outbound_connection}
Unsupported: CloudFormation has no resources for connections between search domains
