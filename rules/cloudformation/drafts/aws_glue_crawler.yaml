Version: 1
Draft: true
ResourceType: {From: aws_glue_crawler, To: AWS::Glue::Crawler}
Properties:
  classifiers: Classifiers
  configuration: Configuration
  database_name: DatabaseName
  description: Description
  lake_formation_configuration:
    To: LakeFormationConfiguration
    Type: Map
    Schema:
      account_id: AccountId
      use_lake_formation_credentials: UseLakeFormationCredentials
  name: Name
  recrawl_policy:
    To: RecrawlPolicy
    Type: Map
    Schema:
      recrawl_behavior: RecrawlBehavior
  role: Role
  schema_change_policy:
    To: SchemaChangePolicy
    Type: Map
    Schema:
      delete_behavior: DeleteBehavior
      update_behavior: UpdateBehavior
  security_configuration: CrawlerSecurityConfiguration
  table_prefix: TablePrefix
  tags: Tags
# Unmapped: catalog_target, delta_target, dynamodb_target, hudi_target, iceberg_target, jdbc_target, lineage_configuration, mongodb_target, s3_target, schedule
