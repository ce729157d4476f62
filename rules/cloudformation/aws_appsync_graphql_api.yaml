Version: 1
ResourceType: {From: aws_appsync_graphql_api, To: AWS::AppSync::GraphQLApi}
Properties:
  additional_authentication_provider:
    To: AdditionalAuthenticationProviders
    Type: List
    Schema:
      authentication_type: AuthenticationType
      lambda_authorizer_config:
        To: LambdaAuthorizerConfig
        Type: Map
        Schema:
          authorizer_result_ttl_in_seconds: {To: AuthorizerResultTtlInSeconds, Default: 300}
          authorizer_uri: AuthorizerUri
          identity_validation_expression: IdentityValidationExpression
      openid_connect_config:
        To: OpenIDConnectConfig
        Type: Map
        Schema:
          auth_ttl: AuthTTL
          client_id: ClientId
          iat_ttl: IatTTL
          issuer: Issuer
      user_pool_config:
        To: UserPoolConfig
        Type: Map
        Set: {AwsRegion: 'first(block.aws_region, region)'}
        Schema:
          app_id_client_regex: AppIdClientRegex
          user_pool_id: UserPoolId
  api_type: {To: ApiType, Default: GRAPHQL}
  authentication_type: AuthenticationType
  enhanced_metrics_config:
    To: EnhancedMetricsConfig
    Type: Map
    Schema:
      data_source_level_metrics_behavior: DataSourceLevelMetricsBehavior
      operation_level_metrics_config: OperationLevelMetricsConfig
      resolver_level_metrics_behavior: ResolverLevelMetricsBehavior
  introspection_config: {To: IntrospectionConfig, Default: ENABLED}
  lambda_authorizer_config:
    To: LambdaAuthorizerConfig
    Type: Map
    Schema:
      authorizer_result_ttl_in_seconds: AuthorizerResultTtlInSeconds
      authorizer_uri: AuthorizerUri
      identity_validation_expression: IdentityValidationExpression
  log_config:
    To: LogConfig
    Type: Map
    Schema:
      cloudwatch_logs_role_arn: CloudWatchLogsRoleArn
      exclude_verbose_content: {To: ExcludeVerboseContent, Default: false}
      field_log_level: FieldLogLevel
  merged_api_execution_role_arn: MergedApiExecutionRoleArn
  name: Name
  openid_connect_config:
    To: OpenIDConnectConfig
    Type: Map
    Schema:
      auth_ttl: AuthTTL
      client_id: ClientId
      iat_ttl: IatTTL
      issuer: Issuer
  query_depth_limit: {To: QueryDepthLimit, Default: 0}
  resolver_count_limit: {To: ResolverCountLimit, Default: 0}
  tags: {To: Tags, Handler: tags_dict_to_list}
  user_pool_config:
    To: UserPoolConfig
    Type: Map
    Set: {AwsRegion: 'first(block.aws_region, region)'}
    Schema:
      app_id_client_regex: AppIdClientRegex
      default_action: DefaultAction
      user_pool_id: UserPoolId
  visibility: {To: Visibility, Default: GLOBAL}
  xray_enabled: XrayEnabled
Resources:
  Schema:
    Type: AWS::AppSync::GraphQLSchema
    When: given(self.schema)
    Set: {ApiId: att("ApiId"), Definition: self.schema}
Attributes:
  id: ApiId
  arn: Arn
  uris: {Value: '{GRAPHQL = att("GraphQLUrl"), REALTIME = att("RealtimeUrl")}'}
