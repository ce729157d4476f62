Version: 1
Draft: true
ResourceType: {From: aws_appsync_resolver, To: AWS::AppSync::Resolver}
Properties:
  api_id: ApiId
  caching_config:
    To: CachingConfig
    Type: Map
    Schema:
      caching_keys: CachingKeys
      ttl: Ttl
  code: Code
  data_source: DataSourceName
  field: FieldName
  kind: Kind
  max_batch_size: MaxBatchSize
  pipeline_config:
    To: PipelineConfig
    Type: Map
    Schema:
      functions: Functions
  request_template: RequestMappingTemplate
  response_template: ResponseMappingTemplate
  runtime:
    To: Runtime
    Type: Map
    Schema:
      name: Name
      runtime_version: RuntimeVersion
  sync_config:
    To: SyncConfig
    Type: Map
    Schema:
      conflict_detection: ConflictDetection
      conflict_handler: ConflictHandler
      lambda_conflict_handler_config:
        To: LambdaConflictHandlerConfig
        Type: Map
        Schema:
          lambda_conflict_handler_arn: LambdaConflictHandlerArn
  type: TypeName
Attributes:
  arn: ResolverArn
  id: {Value: '"${self.api_id}-${self.type}-${self.field}"'}
