Version: 1
ResourceType: {From: aws_apigatewayv2_stage, To: AWS::ApiGatewayV2::Stage}
Properties:
  api_id: ApiId
  name: StageName
  description: Description
  auto_deploy: AutoDeploy
  deployment_id: {To: DeploymentId, Unpinned: "the service changes it by itself, and a later update would set it back"}
  client_certificate_id: ClientCertificateId
  stage_variables: StageVariables
  tags: Tags
  access_log_settings:
    To: AccessLogSettings
    Type: Map
    Schema:
      destination_arn: DestinationArn
      format: Format
  default_route_settings:
    To: DefaultRouteSettings
    Type: Map
    Schema:
      data_trace_enabled: {To: DataTraceEnabled, Default: false, Value: 'http ? null : value'}
      logging_level: {To: LoggingLevel, Value: 'http ? null : value'}
      detailed_metrics_enabled: {To: DetailedMetricsEnabled, Default: false}
      throttling_burst_limit: {To: ThrottlingBurstLimit, Default: 0}
      throttling_rate_limit: {To: ThrottlingRateLimit, Default: 0}
Let:
  protocol: 'peer(self.api_id, "protocol_type")'
  # The provider sends the logging settings for WebSocket APIs only.
  http: protocol == "HTTP"
  routes: |-
    {for r in self.route_settings : r.route_key => {
      DataTraceEnabled = [for on in [r.data_trace_enabled] : http ? null : on][0]
      LoggingLevel = [for level in [r.logging_level] : http ? null : level][0]
      DetailedMetricsEnabled = r.detailed_metrics_enabled
      ThrottlingBurstLimit = first(r.throttling_burst_limit, 0)
      ThrottlingRateLimit = first(r.throttling_rate_limit, 0)
    }}
Set:
  RouteSettings: 'given(self.route_settings) ? routes : null'
Checks:
  - When: 'anytrue([for s in concat(self.default_route_settings, self.route_settings) : first(s.throttling_burst_limit, 0) == 0 || first(s.throttling_rate_limit, 0) == 0])'
    Warning: a throttling limit is 0, which is also what the provider sends for a missing one, so every request is refused; set both limits
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:apigateway:${region}::/apis/${self.api_id}/stages/${ref()}"'}
  execution_arn: {Value: '"arn:${partition}:execute-api:${region}:${account}:${self.api_id}/${ref()}"'}
  invoke_url: {Value: '!given(protocol) ? unsupported("the protocol of its API is not known") : "${http ? "https" : "wss"}://${self.api_id}.execute-api.${region}.${dns_suffix}/${http && self.name == "$default" ? "" : ref()}"'}
Checked:
  Against: requests
  Differences:
    - Sent: [autoDeploy=false]
      Reason: it is API Gateway's default
