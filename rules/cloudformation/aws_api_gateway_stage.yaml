Version: 1
ResourceType: {From: aws_api_gateway_stage, To: AWS::ApiGateway::Stage}
Properties:
  rest_api_id: RestApiId
  stage_name: StageName
  deployment_id: DeploymentId
  description: Description
  cache_cluster_enabled: CacheClusterEnabled
  cache_cluster_size: CacheClusterSize
  client_certificate_id: ClientCertificateId
  documentation_version: DocumentationVersion
  variables: Variables
  xray_tracing_enabled: TracingEnabled
  access_log_settings:
    To: AccessLogSetting
    Type: Map
    Schema:
      destination_arn: DestinationArn
      format: Format
  canary_settings:
    To: CanarySetting
    Type: Map
    Schema:
      deployment_id: DeploymentId
      percent_traffic: {To: PercentTraffic, Default: 0}
      stage_variable_overrides: StageVariableOverrides
      use_stage_cache: UseStageCache
  tags: {To: Tags, Handler: tags_dict_to_list}
Identity: '"${self.rest_api_id}/${self.stage_name}"'
Attributes:
  id: {Value: '"ags-${self.rest_api_id}-${ref()}"'}
  arn: {Value: '"arn:${partition}:apigateway:${region}::/restapis/${self.rest_api_id}/stages/${ref()}"'}
  invoke_url: {Value: '"https://${self.rest_api_id}.execute-api.${region}.${dns_suffix}/${ref()}"'}
  execution_arn: {Value: '"arn:${partition}:execute-api:${region}:${account}:${self.rest_api_id}/${ref()}"'}
Checked:
  Against: requests
  Differences:
    - Sent: [patchOperations.op=replace, patchOperations.path, value=true, value=green, value=15.000000, value=v7, value=blue]
      Reason: the provider patches the new stage with the values that it was made with
    - Written: [PercentTraffic=0, CacheClusterEnabled=false, UseStageCache=false, TracingEnabled=false]
      Reason: the API has no null for these, so the SDK leaves false and 0 out
