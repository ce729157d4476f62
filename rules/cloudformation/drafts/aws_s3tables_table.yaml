Version: 1
Draft: true
ResourceType: {From: aws_s3tables_table, To: AWS::S3Tables::Table}
Properties:
  format: OpenTableFormat
  name: TableName
  namespace: Namespace
  table_bucket_arn: TableBucketARN
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: TableARN
  version_token: VersionToken
  warehouse_location: WarehouseLocation
# Unmapped: encryption_configuration, maintenance_configuration, metadata
