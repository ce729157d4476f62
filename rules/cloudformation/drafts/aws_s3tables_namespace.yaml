Version: 1
Draft: true
ResourceType: {From: aws_s3tables_namespace, To: AWS::S3Tables::Namespace}
Properties:
  namespace: Namespace
  table_bucket_arn: TableBucketARN
