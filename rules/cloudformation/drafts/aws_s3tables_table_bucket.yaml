Version: 1
Draft: true
ResourceType: {From: aws_s3tables_table_bucket, To: AWS::S3Tables::TableBucket}
Properties:
  encryption_configuration:
    To: EncryptionConfiguration
    Type: Map
    Schema:
      kms_key_arn: KMSKeyArn
      sse_algorithm: SSEAlgorithm
  name: TableBucketName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: TableBucketARN
# Unmapped: force_destroy, maintenance_configuration
