Version: 1
Draft: true
ResourceType: {From: alicloud_alb_server_group, To: ALIYUN::ALB::ServerGroup}
Properties:
  connection_drain_config:
    To: ConnectionDrainConfig
    Type: Map
    Schema:
      connection_drain_enabled: ConnectionDrainEnabled
      connection_drain_timeout: ConnectionDrainTimeout
  cross_zone_enabled: CrossZoneEnabled
  health_check_config:
    To: HealthCheckConfig
    Type: Map
    Schema:
      health_check_codes: HealthCheckCodes
      health_check_connect_port: HealthCheckConnectPort
      health_check_enabled: HealthCheckEnabled
      health_check_host: HealthCheckHost
      health_check_http_version: HealthCheckHttpVersion
      health_check_interval: HealthCheckInterval
      health_check_method: HealthCheckMethod
      health_check_path: HealthCheckPath
      health_check_protocol: HealthCheckProtocol
      health_check_timeout: HealthCheckTimeout
      healthy_threshold: HealthyThreshold
      unhealthy_threshold: UnhealthyThreshold
  ipv6_enabled: Ipv6Enabled
  protocol: Protocol
  resource_group_id: ResourceGroupId
  scheduler: Scheduler
  server_group_name: ServerGroupName
  server_group_type: ServerGroupType
  service_name: ServiceName
  slow_start_config:
    To: SlowStartConfig
    Type: Map
    Schema:
      slow_start_duration: SlowStartDuration
      slow_start_enabled: SlowStartEnabled
  sticky_session_config:
    To: StickySessionConfig
    Type: Map
    Schema:
      cookie: Cookie
      cookie_timeout: CookieTimeout
      sticky_session_enabled: StickySessionEnabled
      sticky_session_type: StickySessionType
  tags: {To: Tags, Handler: tags_dict_to_list}
  uch_config:
    To: UchConfig
    Type: Map
    Schema:
      type: Type
      value: Value
  upstream_keepalive_enabled: UpstreamKeepaliveEnabled
  vpc_id: VpcId
Attributes:
  id: ServerGroupId
# Unmapped: dry_run, health_check_template_id, servers
