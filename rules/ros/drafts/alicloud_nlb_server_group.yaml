Version: 1
Draft: true
ResourceType: {From: alicloud_nlb_server_group, To: ALIYUN::NLB::ServerGroup}
Properties:
  any_port_enabled: AnyPortEnabled
  connection_drain: ConnectionDrainEnabled
  connection_drain_enabled: ConnectionDrainEnabled
  connection_drain_timeout: ConnectionDrainTimeout
  health_check:
    To: HealthCheckConfig
    Type: Map
    Schema:
      health_check_connect_port: HealthCheckConnectPort
      health_check_connect_timeout: HealthCheckConnectTimeout
      health_check_domain: HealthCheckDomain
      health_check_enabled: HealthCheckEnabled
      health_check_http_code: HealthCheckHttpCode
      health_check_interval: HealthCheckInterval
      health_check_url: HealthCheckUrl
      healthy_threshold: HealthyThreshold
      http_check_method: HttpCheckMethod
      unhealthy_threshold: UnhealthyThreshold
  preserve_client_ip_enabled: PreserveClientIpEnabled
  protocol: Protocol
  resource_group_id: ResourceGroupId
  scheduler: Scheduler
  server_group_name: ServerGroupName
  server_group_type: ServerGroupType
  vpc_id: VpcId
Attributes:
  id: ServerGroupId
# Unmapped: address_ip_version, health_check.health_check_exp, health_check.health_check_http_version, health_check.health_check_req, health_check.health_check_type, tags
