Version: 1
Draft: true
ResourceType: {From: alicloud_alb_health_check_template, To: ALIYUN::ALB::HealthCheckTemplate}
Properties:
  health_check_codes: HealthCheckCodes
  health_check_connect_port: HealthCheckConnectPort
  health_check_host: HealthCheckHost
  health_check_interval: HealthCheckInterval
  health_check_method: HealthCheckMethod
  health_check_path: HealthCheckPath
  health_check_protocol: HealthCheckProtocol
  health_check_template_name: HealthCheckTemplateName
  health_check_timeout: HealthCheckTimeout
  healthy_threshold: HealthyThreshold
  unhealthy_threshold: UnhealthyThreshold
Attributes:
  id: HealthCheckTemplateId
# Unmapped: dry_run, health_check_http_version, resource_group_id, tags
