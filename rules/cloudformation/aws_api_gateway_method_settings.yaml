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
Checks:
  - When: 'anytrue([for s in self.settings : s.throttling_burst_limit == 0 || s.throttling_rate_limit == 0])'
    Argument: settings
    Warning: a throttling limit of 0 refuses every request from the start, while the provider leaves it out of its first apply; write -1 for no limit
Attributes:
  id: {Value: '"${self.rest_api_id}-${self.stage_name}-${self.method_path}"'}
Checked:
  Against: requests
  Differences:
    - Sent: [patchOperations.op=replace, patchOperations.path]
      Written: [HttpMethod=*, ResourcePath=/*]
      Reason: a patch's path names the method and the setting
    - Sent: [value=true, value=0]
      Written: [CacheDataEncrypted=true, CachingEnabled=true, DataTraceEnabled=true, MetricsEnabled=true, CacheTtlInSeconds=0]
      Reason: they are the same, but too plain to be paired without a name
    - Written: [CacheDataEncrypted=false, CachingEnabled=false, DataTraceEnabled=false, MetricsEnabled=false]
      Reason: the provider patches no false flag, and a new stage has them off
    - Sent: [value=-1, value=-1.000000]
      Reason: it stands for no limit of its own, and CloudFormation takes no negative one
    - Written: [ThrottlingBurstLimit=0, ThrottlingRateLimit=0]
      ReadBack: [throttling_burst_limit=0, throttling_rate_limit=0]
      Reason: the provider sends a 0 only as a change, on a later apply, and the report warns of it
    - ReadBack: [cache_data_encrypted=false]
      Reason: the emulator has it on unless it is patched
