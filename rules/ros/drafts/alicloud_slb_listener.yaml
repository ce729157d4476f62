Version: 1
Draft: true
ResourceType: {From: alicloud_slb_listener, To: ALIYUN::SLB::Listener}
Properties:
  acl_id: AclId
  acl_ids: AclIds
  acl_status: AclStatus
  acl_type: AclType
  bandwidth: Bandwidth
  ca_certificate_id: CACertificateId
  description: Description
  enable_http2: EnableHttp2
  gzip: Gzip
  idle_timeout: IdleTimeout
  load_balancer_id: LoadBalancerId
  master_slave_server_group_id: MasterSlaveServerGroupId
  protocol: Protocol
  proxy_protocol_v2_enabled: ProxyProtocolV2Enabled
  request_timeout: RequestTimeout
  scheduler: Scheduler
  server_certificate_id: ServerCertificateId
# Unmapped: backend_port, cookie, cookie_timeout, delete_protection_validation, established_timeout, forward_port, frontend_port, health_check, health_check_connect_port, health_check_domain, health_check_http_code, health_check_interval, health_check_method, health_check_timeout, health_check_type, health_check_uri, healthy_threshold, instance_port, lb_port, lb_protocol, listener_forward, persistence_timeout, server_group_id, ssl_certificate_id, sticky_session, sticky_session_type, tls_cipher_policy, unhealthy_threshold, x_forwarded_for
