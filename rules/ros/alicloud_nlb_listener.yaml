Version: 1
ResourceType: {From: alicloud_nlb_listener, To: ALIYUN::NLB::Listener}
Checked: source
Properties:
  load_balancer_id: LoadBalancerId
  server_group_id: ServerGroupId
  listener_protocol: ListenerProtocol
  listener_port: ListenerPort
  start_port: StartPort
  end_port: EndPort
  listener_description: ListenerDescription
  idle_timeout: {To: IdleTimeout, ZeroIsUnset: true}
  cps: Cps
  mss: Mss
  alpn_enabled: AlpnEnabled
  alpn_policy: AlpnPolicy
  ca_enabled: CaEnabled
  ca_certificate_ids: CaCertificateIds
  certificate_ids: CertificateIds
  security_policy_id: SecurityPolicyId
  sec_sensor_enabled: SecSensorEnabled
  proxy_protocol_enabled: ProxyProtocolEnabled
  tags: {To: Tags, Handler: tags_dict_to_list}
  status: {To: Enable, Default: Running, Values: {Running: true, Stopped: false}}
  proxy_protocol_config:
    To: ProxyProtocolV2Config
    Type: Map
    Schema:
      proxy_protocol_config_private_link_ep_id_enabled: Ppv2PrivateLinkEpIdEnabled
      proxy_protocol_config_private_link_eps_id_enabled: Ppv2PrivateLinkEpsIdEnabled
      proxy_protocol_config_vpc_id_enabled: Ppv2VpcIdEnabled
Attributes:
  id: ListenerId
  region_id: {Value: 'region'}
