Version: 1
ResourceType: {From: alicloud_nlb_server_group, To: ALIYUN::NLB::ServerGroup}
Checked: source
Properties:
  server_group_name: ServerGroupName
  server_group_type: {To: ServerGroupType, Default: Instance}
  vpc_id: VpcId
  protocol: {To: Protocol, Default: TCP}
  scheduler: {To: Scheduler, Default: Wrr}
  address_ip_version: AddressIPVersion
  any_port_enabled: AnyPortEnabled
  connection_drain_enabled: ConnectionDrainEnabled
  connection_drain: ConnectionDrainEnabled
  connection_drain_timeout: ConnectionDrainTimeout
  preserve_client_ip_enabled: PreserveClientIpEnabled
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  health_check:
    To: HealthCheckConfig
    Type: Map
    Schema:
      # The provider sends false if the block leaves it out; the service's default is true.
      health_check_enabled: {To: HealthCheckEnabled, Default: false}
      health_check_type: {To: HealthCheckType, Values: {TCP: Tcp, HTTP: Http}}
      # 0 stands for the backend's own port, which is the default.
      health_check_connect_port: {To: HealthCheckConnectPort, Value: 'value == 0 ? null : value'}
      health_check_connect_timeout: {To: HealthCheckConnectTimeout, ZeroIsUnset: true}
      health_check_domain: HealthCheckDomain
      health_check_http_code: HealthCheckHttpCode
      health_check_interval: {To: HealthCheckInterval, ZeroIsUnset: true}
      health_check_url: HealthCheckUrl
      healthy_threshold: HealthyThreshold
      unhealthy_threshold: UnhealthyThreshold
      http_check_method: {To: HttpCheckMethod, Default: GET}
Attributes:
  id: ServerGroupId
  region_id: {Value: 'region'}
