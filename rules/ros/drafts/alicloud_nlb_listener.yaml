Version: 1
Draft: true
ResourceType: {From: alicloud_nlb_listener, To: ALIYUN::NLB::Listener}
Properties:
  alpn_enabled: AlpnEnabled
  alpn_policy: AlpnPolicy
  ca_certificate_ids: CaCertificateIds
  ca_enabled: CaEnabled
  certificate_ids: CertificateIds
  cps: Cps
  end_port: EndPort
  idle_timeout: IdleTimeout
  listener_description: ListenerDescription
  listener_port: ListenerPort
  listener_protocol: ListenerProtocol
  load_balancer_id: LoadBalancerId
  mss: Mss
  proxy_protocol_enabled: ProxyProtocolEnabled
  sec_sensor_enabled: SecSensorEnabled
  security_policy_id: SecurityPolicyId
  server_group_id: ServerGroupId
  start_port: StartPort
# Unmapped: proxy_protocol_config, status, tags
