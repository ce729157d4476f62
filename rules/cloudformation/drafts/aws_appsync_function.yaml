Version: 1
Draft: true
ResourceType: {From: aws_appsync_function, To: AWS::AppSync::FunctionConfiguration}
Properties:
  api_id: ApiId
  code: Code
  data_source: DataSourceName
  description: Description
  function_version: FunctionVersion
  max_batch_size: MaxBatchSize
  name: Name
  request_mapping_template: RequestMappingTemplate
  response_mapping_template: ResponseMappingTemplate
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
Attributes:
  arn: {Value: 'att("FunctionArn")'}
  function_id: FunctionId
  id: {Value: '"${self.api_id}-${att("FunctionId")}"'}
