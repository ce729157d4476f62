Version: 1
ResourceType: {From: aws_glue_crawler, To: AWS::Glue::Crawler}
Properties:
  name: Name
  description: Description
  role: Role
  database_name: DatabaseName
  classifiers: Classifiers
  configuration: Configuration
  table_prefix: TablePrefix
  schedule: Schedule.ScheduleExpression
  security_configuration: CrawlerSecurityConfiguration
  s3_target: {To: Targets.S3Targets, Type: List, Schema: {path: Path, connection_name: ConnectionName, exclusions: Exclusions, sample_size: SampleSize, event_queue_arn: EventQueueArn, dlq_event_queue_arn: DlqEventQueueArn}}
  catalog_target: {To: Targets.CatalogTargets, Type: List, Schema: {database_name: DatabaseName, tables: Tables, connection_name: ConnectionName, event_queue_arn: EventQueueArn, dlq_event_queue_arn: DlqEventQueueArn}}
  delta_target: {To: Targets.DeltaTargets, Type: List, Schema: {delta_tables: DeltaTables, connection_name: ConnectionName, write_manifest: WriteManifest, create_native_delta_table: {To: CreateNativeDeltaTable, Default: false}}}
  dynamodb_target: {To: Targets.DynamoDBTargets, Type: List, Schema: {path: Path, scan_all: {To: ScanAll, Default: true}, scan_rate: ScanRate}}
  hudi_target: {To: Targets.HudiTargets, Type: List, Schema: {paths: Paths, connection_name: ConnectionName, exclusions: Exclusions, maximum_traversal_depth: MaximumTraversalDepth}}
  iceberg_target: {To: Targets.IcebergTargets, Type: List, Schema: {paths: Paths, connection_name: ConnectionName, exclusions: Exclusions, maximum_traversal_depth: MaximumTraversalDepth}}
  jdbc_target: {To: Targets.JdbcTargets, Type: List, Schema: {path: Path, connection_name: ConnectionName, exclusions: Exclusions, enable_additional_metadata: EnableAdditionalMetadata}}
  mongodb_target: {To: Targets.MongoDBTargets, Type: List, Schema: {path: Path, connection_name: ConnectionName, scan_all: {Only: [true], Harmless: it is the default}}}
  lake_formation_configuration: {To: LakeFormationConfiguration, Type: Map, Schema: {account_id: AccountId, use_lake_formation_credentials: UseLakeFormationCredentials}}
  lineage_configuration: {Type: Map, Schema: {crawler_lineage_settings: {Only: [DISABLE], Harmless: it is the default}}}
  recrawl_policy: {To: RecrawlPolicy, Type: Map, Schema: {recrawl_behavior: {To: RecrawlBehavior, Default: CRAWL_EVERYTHING}}}
  schema_change_policy:
    To: SchemaChangePolicy
    Type: Map
    Schema: {delete_behavior: {To: DeleteBehavior, Default: DEPRECATE_IN_DATABASE}, update_behavior: {To: UpdateBehavior, Default: UPDATE_IN_DATABASE}}
  tags: Tags
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:glue:${region}:${account}:crawler/${ref()}"'}
Checked:
  Against: requests
  Differences:
    - Sent: [MongoDBTargets.ScanAll=true]
      Reason: it is Glue's default
