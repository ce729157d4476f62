Version: 1
ResourceType: {From: aws_dynamodb_table_replica}
Unsupported: CloudFormation has replicas only as a part of the table; use replica blocks in aws_dynamodb_table
