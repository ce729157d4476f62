Version: 1
Draft: true
ResourceType: {From: aws_timestreamwrite_table, To: AWS::Timestream::Table}
Properties:
  database_name: DatabaseName
  magnetic_store_write_properties:
    To: MagneticStoreWriteProperties
    Type: Map
    Schema:
      enable_magnetic_store_writes: EnableMagneticStoreWrites
      magnetic_store_rejected_data_location:
        To: MagneticStoreRejectedDataLocation
        Type: Map
        Schema:
          s3_configuration:
            To: S3Configuration
            Type: Map
            Schema:
              bucket_name: BucketName
              encryption_option: EncryptionOption
              kms_key_id: KmsKeyId
              object_key_prefix: ObjectKeyPrefix
  retention_properties:
    To: RetentionProperties
    Type: Map
    Schema:
      magnetic_store_retention_period_in_days: MagneticStoreRetentionPeriodInDays
      memory_store_retention_period_in_hours: MemoryStoreRetentionPeriodInHours
  schema:
    To: Schema
    Type: Map
    Schema:
      composite_partition_key:
        To: CompositePartitionKey
        Type: List
        Schema:
          enforcement_in_record: EnforcementInRecord
          name: Name
          type: Type
  table_name: TableName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: '"${self.table_name}:${self.database_name}"'}
