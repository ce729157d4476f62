Version: 1
Draft: true
ResourceType: {From: aws_bedrockagent_data_source, To: AWS::Bedrock::DataSource}
Properties:
  data_deletion_policy: DataDeletionPolicy
  data_source_configuration:
    To: DataSourceConfiguration
    Type: Map
    Schema:
      confluence_configuration:
        To: ConfluenceConfiguration
        Type: Map
        Schema:
          crawler_configuration:
            To: CrawlerConfiguration
            Type: Map
            Schema:
              filter_configuration:
                To: FilterConfiguration
                Type: Map
                Schema:
                  pattern_object_filter:
                    To: PatternObjectFilter
                    Type: Map
                    Schema:
                      filters:
                        To: Filters
                        Type: List
                        Schema:
                          exclusion_filters: ExclusionFilters
                          inclusion_filters: InclusionFilters
                          object_type: ObjectType
                  type: Type
          source_configuration:
            To: SourceConfiguration
            Type: Map
            Schema:
              auth_type: AuthType
              credentials_secret_arn: CredentialsSecretArn
              host_type: HostType
              host_url: HostUrl
      s3_configuration:
        To: S3Configuration
        Type: Map
        Schema:
          bucket_arn: BucketArn
          bucket_owner_account_id: BucketOwnerAccountId
          inclusion_prefixes: InclusionPrefixes
      salesforce_configuration:
        To: SalesforceConfiguration
        Type: Map
        Schema:
          crawler_configuration:
            To: CrawlerConfiguration
            Type: Map
            Schema:
              filter_configuration:
                To: FilterConfiguration
                Type: Map
                Schema:
                  pattern_object_filter:
                    To: PatternObjectFilter
                    Type: Map
                    Schema:
                      filters:
                        To: Filters
                        Type: List
                        Schema:
                          exclusion_filters: ExclusionFilters
                          inclusion_filters: InclusionFilters
                          object_type: ObjectType
                  type: Type
          source_configuration:
            To: SourceConfiguration
            Type: Map
            Schema:
              auth_type: AuthType
              credentials_secret_arn: CredentialsSecretArn
              host_url: HostUrl
      share_point_configuration:
        To: SharePointConfiguration
        Type: Map
        Schema:
          crawler_configuration:
            To: CrawlerConfiguration
            Type: Map
            Schema:
              filter_configuration:
                To: FilterConfiguration
                Type: Map
                Schema:
                  pattern_object_filter:
                    To: PatternObjectFilter
                    Type: Map
                    Schema:
                      filters:
                        To: Filters
                        Type: List
                        Schema:
                          exclusion_filters: ExclusionFilters
                          inclusion_filters: InclusionFilters
                          object_type: ObjectType
                  type: Type
          source_configuration:
            To: SourceConfiguration
            Type: Map
            Schema:
              auth_type: AuthType
              credentials_secret_arn: CredentialsSecretArn
              domain: Domain
              host_type: HostType
              site_urls: SiteUrls
              tenant_id: TenantId
      type: Type
      web_configuration:
        To: WebConfiguration
        Type: Map
        Schema:
          crawler_configuration:
            To: CrawlerConfiguration
            Type: Map
            Schema:
              crawler_limits:
                To: CrawlerLimits
                Type: Map
                Schema:
                  max_pages: MaxPages
                  rate_limit: RateLimit
              exclusion_filters: ExclusionFilters
              inclusion_filters: InclusionFilters
              scope: Scope
              user_agent: UserAgent
          source_configuration:
            To: SourceConfiguration
            Type: Map
            Schema:
              url_configuration:
                To: UrlConfiguration
                Type: Map
                Schema:
                  seed_urls:
                    To: SeedUrls
                    Type: List
                    Schema:
                      url: Url
  description: Description
  knowledge_base_id: KnowledgeBaseId
  name: Name
  server_side_encryption_configuration:
    To: ServerSideEncryptionConfiguration
    Type: Map
    Schema:
      kms_key_arn: KmsKeyArn
  vector_ingestion_configuration:
    To: VectorIngestionConfiguration
    Type: Map
    Schema:
      chunking_configuration:
        To: ChunkingConfiguration
        Type: Map
        Schema:
          chunking_strategy: ChunkingStrategy
          fixed_size_chunking_configuration:
            To: FixedSizeChunkingConfiguration
            Type: Map
            Schema:
              max_tokens: MaxTokens
              overlap_percentage: OverlapPercentage
          hierarchical_chunking_configuration:
            To: HierarchicalChunkingConfiguration
            Type: Map
            Schema:
              level_configuration:
                To: LevelConfigurations
                Type: List
                Schema:
                  max_tokens: MaxTokens
              overlap_tokens: OverlapTokens
          semantic_chunking_configuration:
            To: SemanticChunkingConfiguration
            Type: Map
            Schema:
              breakpoint_percentile_threshold: BreakpointPercentileThreshold
              buffer_size: BufferSize
      custom_transformation_configuration:
        To: CustomTransformationConfiguration
        Type: Map
        Schema:
          intermediate_storage:
            To: IntermediateStorage
            Type: Map
            Schema:
              s3_location:
                To: S3Location
                Type: Map
                Schema:
                  uri: URI
          transformation:
            To: Transformations
            Type: List
            Schema:
              step_to_apply: StepToApply
              transformation_function:
                To: TransformationFunction
                Type: Map
                Schema:
                  transformation_lambda_configuration:
                    To: TransformationLambdaConfiguration
                    Type: Map
                    Schema:
                      lambda_arn: LambdaArn
      parsing_configuration:
        To: ParsingConfiguration
        Type: Map
        Schema:
          bedrock_data_automation_configuration:
            To: BedrockDataAutomationConfiguration
            Type: Map
            Schema:
              parsing_modality: ParsingModality
          bedrock_foundation_model_configuration:
            To: BedrockFoundationModelConfiguration
            Type: Map
            Schema:
              model_arn: ModelArn
              parsing_modality: ParsingModality
          parsing_strategy: ParsingStrategy
Attributes:
  data_source_id: DataSourceId
  id: {Value: '"${att("DataSourceId")},${self.knowledge_base_id}"'}
# Unmapped: vector_ingestion_configuration.chunking_configuration.semantic_chunking_configuration.max_token, vector_ingestion_configuration.parsing_configuration.bedrock_foundation_model_configuration.parsing_prompt
