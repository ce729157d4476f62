Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_feature_group, To: AWS::SageMaker::FeatureGroup}
Properties:
  description: Description
  event_time_feature_name: EventTimeFeatureName
  feature_definition:
    To: FeatureDefinitions
    Type: List
    Schema:
      feature_name: FeatureName
      feature_type: FeatureType
  feature_group_name: FeatureGroupName
  offline_store_config:
    To: OfflineStoreConfig
    Type: Map
    Schema:
      data_catalog_config:
        To: DataCatalogConfig
        Type: Map
        Schema:
          catalog: Catalog
          database: Database
          table_name: TableName
      disable_glue_table_creation: DisableGlueTableCreation
      s3_storage_config:
        To: S3StorageConfig
        Type: Map
        Schema:
          kms_key_id: KmsKeyId
          s3_uri: S3Uri
      table_format: TableFormat
  online_store_config:
    To: OnlineStoreConfig
    Type: Map
    Schema:
      enable_online_store: EnableOnlineStore
      security_config:
        To: SecurityConfig
        Type: Map
        Schema:
          kms_key_id: KmsKeyId
      storage_type: StorageType
      ttl_duration:
        To: TtlDuration
        Type: Map
        Schema:
          unit: Unit
          value: Value
  record_identifier_feature_name: RecordIdentifierFeatureName
  role_arn: RoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  throughput_config:
    To: ThroughputConfig
    Type: Map
    Schema:
      provisioned_read_capacity_units: ProvisionedReadCapacityUnits
      provisioned_write_capacity_units: ProvisionedWriteCapacityUnits
      throughput_mode: ThroughputMode
Attributes:
  id: {Value: ref()}
# Unmapped: feature_definition.collection_config, feature_definition.collection_type, offline_store_config.s3_storage_config.resolved_output_s3_uri
