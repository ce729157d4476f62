Version: 1
Draft: true
ResourceType: {From: aws_s3tables_table_bucket_policy, To: AWS::S3Tables::TableBucketPolicy}
Properties:
  resource_policy: {To: ResourcePolicy, Handler: json_load}
  table_bucket_arn: TableBucketARN
