Version: 1
ResourceType: {From: aws_route53_health_check, To: AWS::Route53::HealthCheck}
Properties:
  type: {To: HealthCheckConfig.Type, Value: 'upper(value)'}
  fqdn: HealthCheckConfig.FullyQualifiedDomainName
  ip_address: HealthCheckConfig.IPAddress
  port: HealthCheckConfig.Port
  resource_path: HealthCheckConfig.ResourcePath
  search_string: HealthCheckConfig.SearchString
  failure_threshold: HealthCheckConfig.FailureThreshold
  request_interval: HealthCheckConfig.RequestInterval
  measure_latency: {To: HealthCheckConfig.MeasureLatency, Value: 'value ? true : null'}
  invert_healthcheck: HealthCheckConfig.Inverted
  enable_sni: HealthCheckConfig.EnableSNI
  regions: HealthCheckConfig.Regions
  child_healthchecks: HealthCheckConfig.ChildHealthChecks
  child_health_threshold: HealthCheckConfig.HealthThreshold
  cloudwatch_alarm_name: HealthCheckConfig.AlarmIdentifier.Name
  cloudwatch_alarm_region: HealthCheckConfig.AlarmIdentifier.Region
  insufficient_data_health_status: HealthCheckConfig.InsufficientDataHealthStatus
  disabled: {Harmless: a health check is on unless asked, Only: [false]}
  reference_name: {Harmless: it only makes the request to create the health check safe to repeat}
  tags: {To: HealthCheckTags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:route53:::healthcheck/${ref()}"'}
