Version: 1
Draft: true
ResourceType: {From: aws_glue_catalog_table_optimizer, To: AWS::Glue::TableOptimizer}
Properties:
  catalog_id: CatalogId
  configuration:
    To: TableOptimizerConfiguration
    Type: Map
    Schema:
      enabled: Enabled
      orphan_file_deletion_configuration:
        To: OrphanFileDeletionConfiguration
        Type: Map
        Schema:
          iceberg_configuration:
            To: IcebergConfiguration
            Type: Map
            Schema:
              location: Location
              orphan_file_retention_period_in_days: OrphanFileRetentionPeriodInDays
      retention_configuration:
        To: RetentionConfiguration
        Type: Map
        Schema:
          iceberg_configuration:
            To: IcebergConfiguration
            Type: Map
            Schema:
              clean_expired_files: CleanExpiredFiles
              number_of_snapshots_to_retain: NumberOfSnapshotsToRetain
              snapshot_retention_period_in_days: SnapshotRetentionPeriodInDays
      role_arn: RoleArn
  database_name: DatabaseName
  table_name: TableName
  type: Type
# Unmapped: configuration.orphan_file_deletion_configuration.iceberg_configuration.run_rate_in_hours, configuration.retention_configuration.iceberg_configuration.run_rate_in_hours
