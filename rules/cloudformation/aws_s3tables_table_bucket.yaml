Version: 1
ResourceType: {From: aws_s3tables_table_bucket, To: AWS::S3Tables::TableBucket}
Properties:
  name: TableBucketName
  force_destroy: {OnDelete: 'CloudFormation cannot delete a bucket that holds tables or namespaces; delete those from outside the stack first'}
  encryption_configuration: {To: EncryptionConfiguration, Value: '{SSEAlgorithm = value.sse_algorithm, KMSKeyArn = try(value.kms_key_arn, null)}'}
  maintenance_configuration:
    To: UnreferencedFileRemoval
    Value: >-
      [for r in [value.iceberg_unreferenced_file_removal] :
        {Status = title(r.status), NoncurrentDays = r.settings.non_current_days, UnreferencedDays = r.settings.unreferenced_days}][0]
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: TableBucketARN
  owner_account_id: {Value: account}
