Version: 1
Draft: true
ResourceType: {From: aws_s3tables_table_policy, To: AWS::S3Tables::TablePolicy}
Properties:
  resource_policy: {To: ResourcePolicy, Handler: json_load}
# Unmapped: name, namespace, table_bucket_arn
