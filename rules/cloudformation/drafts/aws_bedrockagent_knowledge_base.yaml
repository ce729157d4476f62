Version: 1
Draft: true
ResourceType: {From: aws_bedrockagent_knowledge_base, To: AWS::Bedrock::KnowledgeBase}
Properties:
  description: Description
  knowledge_base_configuration:
    To: KnowledgeBaseConfiguration
    Type: Map
    Schema:
      kendra_knowledge_base_configuration:
        To: KendraKnowledgeBaseConfiguration
        Type: Map
        Schema:
          kendra_index_arn: KendraIndexArn
      sql_knowledge_base_configuration:
        To: SqlKnowledgeBaseConfiguration
        Type: Map
        Schema:
          redshift_configuration:
            To: RedshiftConfiguration
            Type: Map
            Schema:
              query_engine_configuration:
                To: QueryEngineConfiguration
                Type: Map
                Schema:
                  provisioned_configuration:
                    To: ProvisionedConfiguration
                    Type: Map
                    Schema:
                      auth_configuration:
                        To: AuthConfiguration
                        Type: Map
                        Schema:
                          database_user: DatabaseUser
                          type: Type
                          username_password_secret_arn: UsernamePasswordSecretArn
                      cluster_identifier: ClusterIdentifier
                  serverless_configuration:
                    To: ServerlessConfiguration
                    Type: Map
                    Schema:
                      auth_configuration:
                        To: AuthConfiguration
                        Type: Map
                        Schema:
                          type: Type
                          username_password_secret_arn: UsernamePasswordSecretArn
                      workgroup_arn: WorkgroupArn
                  type: Type
              query_generation_configuration:
                To: QueryGenerationConfiguration
                Type: Map
                Schema:
                  execution_timeout_seconds: ExecutionTimeoutSeconds
                  generation_context:
                    To: GenerationContext
                    Type: Map
                    Schema:
                      curated_query:
                        To: CuratedQueries
                        Type: List
                        Schema:
                          natural_language: NaturalLanguage
                          sql: Sql
                      table:
                        To: Tables
                        Type: List
                        Schema:
                          column:
                            To: Columns
                            Type: List
                            Schema:
                              description: Description
                              inclusion: Inclusion
                              name: Name
                          description: Description
                          inclusion: Inclusion
                          name: Name
              storage_configuration:
                To: StorageConfigurations
                Type: List
                Schema:
                  aws_data_catalog_configuration:
                    To: AwsDataCatalogConfiguration
                    Type: Map
                    Schema:
                      table_names: TableNames
                  redshift_configuration:
                    To: RedshiftConfiguration
                    Type: Map
                    Schema:
                      database_name: DatabaseName
                  type: Type
          type: Type
      type: Type
      vector_knowledge_base_configuration:
        To: VectorKnowledgeBaseConfiguration
        Type: Map
        Schema:
          embedding_model_arn: EmbeddingModelArn
          embedding_model_configuration:
            To: EmbeddingModelConfiguration
            Type: Map
            Schema:
              bedrock_embedding_model_configuration:
                To: BedrockEmbeddingModelConfiguration
                Type: Map
                Schema:
                  dimensions: Dimensions
                  embedding_data_type: EmbeddingDataType
  name: Name
  role_arn: RoleArn
  storage_configuration:
    To: StorageConfiguration
    Type: Map
    Schema:
      mongo_db_atlas_configuration:
        To: MongoDbAtlasConfiguration
        Type: Map
        Schema:
          collection_name: CollectionName
          credentials_secret_arn: CredentialsSecretArn
          database_name: DatabaseName
          endpoint: Endpoint
          endpoint_service_name: EndpointServiceName
          field_mapping:
            To: FieldMapping
            Type: Map
            Schema:
              metadata_field: MetadataField
              text_field: TextField
              vector_field: VectorField
          text_index_name: TextIndexName
          vector_index_name: VectorIndexName
      neptune_analytics_configuration:
        To: NeptuneAnalyticsConfiguration
        Type: Map
        Schema:
          field_mapping:
            To: FieldMapping
            Type: Map
            Schema:
              metadata_field: MetadataField
              text_field: TextField
          graph_arn: GraphArn
      opensearch_managed_cluster_configuration:
        To: OpensearchManagedClusterConfiguration
        Type: Map
        Schema:
          domain_arn: DomainArn
          domain_endpoint: DomainEndpoint
          field_mapping:
            To: FieldMapping
            Type: Map
            Schema:
              metadata_field: MetadataField
              text_field: TextField
              vector_field: VectorField
          vector_index_name: VectorIndexName
      opensearch_serverless_configuration:
        To: OpensearchServerlessConfiguration
        Type: Map
        Schema:
          collection_arn: CollectionArn
          field_mapping:
            To: FieldMapping
            Type: Map
            Schema:
              metadata_field: MetadataField
              text_field: TextField
              vector_field: VectorField
          vector_index_name: VectorIndexName
      pinecone_configuration:
        To: PineconeConfiguration
        Type: Map
        Schema:
          connection_string: ConnectionString
          credentials_secret_arn: CredentialsSecretArn
          field_mapping:
            To: FieldMapping
            Type: Map
            Schema:
              metadata_field: MetadataField
              text_field: TextField
          namespace: Namespace
      rds_configuration:
        To: RdsConfiguration
        Type: Map
        Schema:
          credentials_secret_arn: CredentialsSecretArn
          database_name: DatabaseName
          field_mapping:
            To: FieldMapping
            Type: Map
            Schema:
              custom_metadata_field: CustomMetadataField
              metadata_field: MetadataField
              primary_key_field: PrimaryKeyField
              text_field: TextField
              vector_field: VectorField
          resource_arn: ResourceArn
          table_name: TableName
      s3_vectors_configuration:
        To: S3VectorsConfiguration
        Type: Map
        Schema:
          index_arn: IndexArn
          index_name: IndexName
          vector_bucket_arn: VectorBucketArn
      type: Type
  tags: Tags
Attributes:
  arn: KnowledgeBaseArn
  created_at: CreatedAt
  failure_reasons: FailureReasons
  id: {Value: ref()}
  updated_at: UpdatedAt
# Unmapped: knowledge_base_configuration.vector_knowledge_base_configuration.supplemental_data_storage_configuration, storage_configuration.redis_enterprise_cloud_configuration
