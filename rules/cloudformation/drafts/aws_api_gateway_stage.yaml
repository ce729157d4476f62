Version: 1
Draft: true
ResourceType: {From: aws_api_gateway_stage, To: AWS::ApiGateway::Stage}
Properties:
  access_log_settings:
    To: AccessLogSetting
    Type: Map
    Schema:
      destination_arn: DestinationArn
      format: Format
  cache_cluster_enabled: CacheClusterEnabled
  cache_cluster_size: CacheClusterSize
  canary_settings:
    To: CanarySetting
    Type: Map
    Schema:
      deployment_id: DeploymentId
      percent_traffic: PercentTraffic
      stage_variable_overrides: StageVariableOverrides
      use_stage_cache: UseStageCache
  client_certificate_id: ClientCertificateId
  deployment_id: DeploymentId
  description: Description
  documentation_version: DocumentationVersion
  rest_api_id: RestApiId
  stage_name: StageName
  tags: {To: Tags, Handler: tags_dict_to_list}
  variables: Variables
# Unmapped: xray_tracing_enabled
