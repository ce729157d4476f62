Version: 1
ResourceType: {From: aws_s3tables_namespace, To: AWS::S3Tables::Namespace}
Properties:
  namespace: Namespace
  table_bucket_arn: TableBucketARN
Attributes:
  owner_account_id: {Value: account}
