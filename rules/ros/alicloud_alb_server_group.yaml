Version: 1
ResourceType: {From: alicloud_alb_server_group, To: ALIYUN::ALB::ServerGroup}
Checked: source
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
      health_check_interval: {To: HealthCheckInterval, ZeroIsUnset: true}
      health_check_method: HealthCheckMethod
      health_check_path: HealthCheckPath
      health_check_protocol: HealthCheckProtocol
      health_check_timeout: {To: HealthCheckTimeout, ZeroIsUnset: true}
      healthy_threshold: HealthyThreshold
      unhealthy_threshold: UnhealthyThreshold
  sticky_session_config: {To: StickySessionConfig, Type: Map, Schema: {sticky_session_enabled: {To: StickySessionEnabled, Default: false}, sticky_session_type: StickySessionType, cookie: Cookie, cookie_timeout: {To: CookieTimeout, ZeroIsUnset: true}}}
  # The provider sends 0 for a timeout that the block leaves out.
  connection_drain_config: {To: ConnectionDrainConfig, Type: Map, Schema: {connection_drain_enabled: {To: ConnectionDrainEnabled, Default: false}, connection_drain_timeout: {To: ConnectionDrainTimeout, Default: 0}}}
  # It sends 0 for the duration too, but the least that the service takes is 30, its default.
  slow_start_config: {To: SlowStartConfig, Type: Map, Schema: {slow_start_enabled: {To: SlowStartEnabled, Default: false}, slow_start_duration: {To: SlowStartDuration, Default: 30}}}
  uch_config: {To: UchConfig, Type: Map, Schema: {type: Type, value: Value}}
  servers:
    Type: List
    Schema:
      # The provider sends none of these for a function.
      port: {ZeroIsUnset: true, When: block.server_type != "Fc"}
      server_ip: {When: block.server_type != "Fc"}
      weight: {When: block.server_type != "Fc"}
Resources:
  Servers:
    Type: ALIYUN::ALB::BackendServerAttachment
    When: given(self.servers)
    Set:
      ServerGroupId: att("ServerGroupId")
      # The provider sends 0 for a weight that is not set.
      Servers: >-
        [for s in self.servers : {ServerId = s.server_id, ServerType = s.server_type, ServerIp = s.server_ip, Port = s.port,
        Weight = given(s.weight) ? s.weight : s.server_type == "Fc" ? null : 0, Description = s.description, RemoteIpEnabled = s.remote_ip_enabled}]
Checks:
  - When: 'anytrue([for s in self.servers : !given(s.weight) && s.server_type != "Fc"])'
    Argument: servers
    Warning: Terraform gives a server with no weight the weight 0, and so does the template; set weight if the server is to get requests
Attributes:
  id: ServerGroupId
