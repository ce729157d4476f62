Version: 1
ResourceType: {From: aws_s3tables_table_bucket_policy, To: AWS::S3Tables::TableBucketPolicy}
Properties:
  table_bucket_arn: TableBucketARN
  resource_policy: {To: ResourcePolicy, Handler: json_load}
