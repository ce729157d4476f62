Version: 1
ResourceType: {From: aws_dynamodb_global_table}
Unsupported: CloudFormation has replicas only as a part of the table; use replica blocks in aws_dynamodb_table
