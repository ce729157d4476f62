Version: 1
Draft: true
ResourceType: {From: aws_appsync_datasource, To: AWS::AppSync::DataSource}
Properties:
  api_id: ApiId
  description: Description
  dynamodb_config:
    To: DynamoDBConfig
    Type: Map
    Schema:
      delta_sync_config:
        To: DeltaSyncConfig
        Type: Map
        Schema:
          base_table_ttl: BaseTableTTL
          delta_sync_table_name: DeltaSyncTableName
          delta_sync_table_ttl: DeltaSyncTableTTL
      table_name: TableName
      use_caller_credentials: UseCallerCredentials
      versioned: Versioned
  event_bridge_config:
    To: EventBridgeConfig
    Type: Map
    Schema:
      event_bus_arn: EventBusArn
  http_config:
    To: HttpConfig
    Type: Map
    Schema:
      authorization_config:
        To: AuthorizationConfig
        Type: Map
        Schema:
          authorization_type: {To: AuthorizationType, Default: AWS_IAM}
          aws_iam_config:
            To: AwsIamConfig
            Type: Map
            Schema:
              signing_region: SigningRegion
              signing_service_name: SigningServiceName
      endpoint: Endpoint
  lambda_config:
    To: LambdaConfig
    Type: Map
    Schema:
      function_arn: LambdaFunctionArn
  name: Name
  opensearchservice_config:
    To: OpenSearchServiceConfig
    Type: Map
    Schema:
      endpoint: Endpoint
  service_role_arn: ServiceRoleArn
  type: Type
Attributes:
  arn: DataSourceArn
  id: {Value: '"${self.api_id}-${self.name}"'}
# Unmapped: dynamodb_config.region, elasticsearch_config, opensearchservice_config.region, relational_database_config
