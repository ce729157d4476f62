Version: 1
ResourceType: {From: alicloud_alb_server_group, To: ALIYUN::ALB::ServerGroup}
Properties:
  server_group_name: ServerGroupName
  server_group_type: {To: ServerGroupType, Default: Instance}
  vpc_id: VpcId
  protocol: {To: Protocol, Default: HTTP}
  scheduler: {To: Scheduler, Default: Wrr}
  service_name: ServiceName
  cross_zone_enabled: CrossZoneEnabled
  ipv6_enabled: Ipv6Enabled
  upstream_keepalive_enabled: UpstreamKeepaliveEnabled
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  dry_run: {Only: [false], Harmless: the request is a real one unless asked}
  health_check_config:
    To: HealthCheckConfig
    Type: Map
    Schema:
      health_check_enabled: HealthCheckEnabled
      health_check_codes: HealthCheckCodes
      health_check_connect_port: HealthCheckConnectPort
      health_check_host: HealthCheckHost
      health_check_http_version: HealthCheckHttpVersion
      health_check_interval: HealthCheckInterval
      health_check_method: HealthCheckMethod
      health_check_path: HealthCheckPath
      health_check_protocol: HealthCheckProtocol
      health_check_timeout: HealthCheckTimeout
      healthy_threshold: HealthyThreshold
      unhealthy_threshold: UnhealthyThreshold
  sticky_session_config: {To: StickySessionConfig, Type: Map, Schema: {sticky_session_enabled: {To: StickySessionEnabled, Default: false}, sticky_session_type: StickySessionType, cookie: Cookie, cookie_timeout: CookieTimeout}}
  connection_drain_config: {To: ConnectionDrainConfig, Type: Map, Schema: {connection_drain_enabled: {To: ConnectionDrainEnabled, Default: false}, connection_drain_timeout: {To: ConnectionDrainTimeout, Default: 300}}}
  slow_start_config: {To: SlowStartConfig, Type: Map, Schema: {slow_start_enabled: {To: SlowStartEnabled, Default: false}, slow_start_duration: {To: SlowStartDuration, Default: 30}}}
  uch_config: {To: UchConfig, Type: Map, Schema: {type: Type, value: Value}}
Resources:
  Servers:
    Type: ALIYUN::ALB::BackendServerAttachment
    When: given(self.servers)
    Set:
      ServerGroupId: att("ServerGroupId")
      Servers: >-
        [for s in self.servers : {ServerId = s.server_id, ServerType = s.server_type, ServerIp = s.server_ip, Port = s.port,
        Weight = s.weight, Description = s.description, RemoteIpEnabled = s.remote_ip_enabled}]
Attributes:
  id: ServerGroupId
