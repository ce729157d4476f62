Version: 1
ResourceType: {From: aws_api_gateway_method_settings}
Properties:
  settings:
    Type: Map
    Schema:
      require_authorization_for_cache_control: {Only: [true], Harmless: it is the default}
      unauthorized_cache_control_header_strategy: {Only: [SUCCEED_WITH_RESPONSE_HEADER], Harmless: it is the default}
Let:
  steps: 'split("/", self.method_path)'
  path: 'trimprefix(replace(join("/", slice(steps, 0, length(steps) - 1)), "~1", "/"), "/")'
  settings: |-
    [for s in self.settings : {
      ResourcePath = path == "*" || path == "" ? "/${path}" : "/~1${replace(path, "/", "~1")}"
      HttpMethod = steps[length(steps) - 1]
      CacheDataEncrypted = s.cache_data_encrypted
      CacheTtlInSeconds = s.cache_ttl_in_seconds
      CachingEnabled = s.caching_enabled
      DataTraceEnabled = s.data_trace_enabled
      LoggingLevel = s.logging_level
      MetricsEnabled = s.metrics_enabled
      ThrottlingBurstLimit = s.throttling_burst_limit == -1 ? null : s.throttling_burst_limit
      ThrottlingRateLimit = s.throttling_rate_limit == -1 ? null : s.throttling_rate_limit
    }]
Fold:
  - {Into: '"${self.rest_api_id}/${self.stage_name}"', Type: aws_api_gateway_stage, Set: {MethodSettings: settings}}
  - {Into: '"${self.rest_api_id}/${self.stage_name}"', Type: aws_api_gateway_deployment, Set: {StageDescription.MethodSettings: settings}}
Attributes:
  id: {Value: '"${self.rest_api_id}-${self.stage_name}-${self.method_path}"'}
