Version: 1
ResourceType: {From: aws_dynamodb_table_item}
Unsupported: CloudFormation does not manage the items in a table
