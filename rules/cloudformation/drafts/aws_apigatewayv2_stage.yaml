Version: 1
Draft: true
ResourceType: {From: aws_apigatewayv2_stage, To: AWS::ApiGatewayV2::Stage}
Properties:
  access_log_settings:
    To: AccessLogSettings
    Type: Map
    Schema:
      destination_arn: DestinationArn
      format: Format
  api_id: ApiId
  auto_deploy: AutoDeploy
  client_certificate_id: ClientCertificateId
  default_route_settings:
    To: DefaultRouteSettings
    Type: Map
    Schema:
      data_trace_enabled: DataTraceEnabled
      detailed_metrics_enabled: DetailedMetricsEnabled
      logging_level: LoggingLevel
      throttling_burst_limit: ThrottlingBurstLimit
      throttling_rate_limit: ThrottlingRateLimit
  deployment_id: DeploymentId
  description: Description
  name: StageName
  stage_variables: StageVariables
  tags: Tags
# Unmapped: route_settings
