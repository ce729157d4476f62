Version: 1
ResourceType: {From: alicloud_slb_listener, To: ALIYUN::SLB::Listener}
Checked: source
Properties:
  load_balancer_id: LoadBalancerId
  protocol: Protocol
  frontend_port: ListenerPort
  backend_port: BackendServerPort
  bandwidth: {To: Bandwidth, Default: -1}
  description: Description
  scheduler: {To: Scheduler, Default: wrr}
  server_group_id: VServerGroupId
  master_slave_server_group_id: MasterSlaveServerGroupId
  # The provider drops the settings of an ACL, a sticky session or a health check that is off. The service ignores them
  # then, so they are carried, and the switches can stay parameters.
  acl_status: {To: AclStatus, Default: "off"}
  acl_type: AclType
  acl_id: AclId
  acl_ids: AclIds
  idle_timeout: {To: IdleTimeout, Default: 15}
  request_timeout: {To: RequestTimeout, Default: 60}
  server_certificate_id: ServerCertificateId
  ssl_certificate_id: ServerCertificateId
  ca_certificate_id: CACertificateId
  enable_http2: {To: EnableHttp2, Default: "on"}
  tls_cipher_policy: TLSCipherPolicy
  delete_protection_validation: {OnDelete: "Terraform refuses to delete this from a protected load balancer, and the stack does not; give it a Retain policy or protect the stack"}
  gzip: {To: Gzip, Default: true, Values: {true: "on", false: "off"}}
  sticky_session: {To: Persistence.StickySession, Default: "off"}
  sticky_session_type: Persistence.StickySessionType
  cookie: Persistence.Cookie
  cookie_timeout: Persistence.CookieTimeout
  x_forwarded_for:
    To: Persistence
    Type: Map
    Constants: {XForwardedFor: "on"}
    Schema:
      retrive_slb_id: {To: XForwardedFor_SLBID, Values: {true: "on", false: "off"}}
      retrive_slb_ip: {To: XForwardedFor_SLBIP, Values: {true: "on", false: "off"}}
      retrive_slb_proto: {To: XForwardedFor_proto, Values: {true: "on", false: "off"}}
  health_check: {To: HealthCheck.Switch, Default: "on"}
  health_check_method: HealthCheck.HealthCheckMethod
  health_check_domain: HealthCheck.Domain
  health_check_uri: {To: HealthCheck.URI, Default: /}
  health_check_http_code: {To: HealthCheck.HttpCode, Default: http_2xx}
  health_check_interval: {To: HealthCheck.Interval, Default: 2}
  health_check_timeout: {To: HealthCheck.Timeout, Default: 5}
  healthy_threshold: {To: HealthCheck.HealthyThreshold, Default: 3}
  unhealthy_threshold: {To: HealthCheck.UnhealthyThreshold, Default: 3}
  # -520 stands for the backend's own port, which is the default.
  health_check_connect_port: {To: HealthCheck.Port, ZeroIsUnset: true, Value: 'value == -520 ? null : value'}
  listener_forward: {Only: ["off"], Harmless: a listener does not redirect unless asked}
  forward_port: {Harmless: only a listener that redirects uses it}
  health_check_type: {Harmless: only a TCP listener uses it}
  established_timeout: {Harmless: only a TCP listener uses it}
  persistence_timeout: {Harmless: only TCP and UDP listeners use it}
  proxy_protocol_v2_enabled: {Only: [false], Harmless: the proxy protocol is off unless asked}
Cases:
  - When: self.protocol == "http" && self.listener_forward == "on"
    Properties:
      listener_forward: HttpConfig.ListenerForward
      forward_port: HttpConfig.ForwardPort
      backend_port: {To: BackendServerPort, Default: 80} # the provider sends 80, though no backend is asked
      sticky_session: {Harmless: a listener that redirects has no backends}
      sticky_session_type: {Harmless: a listener that redirects has no backends}
      cookie: {Harmless: a listener that redirects has no backends}
      cookie_timeout: {Harmless: a listener that redirects has no backends}
      gzip: {Harmless: a listener that redirects has no backends}
      idle_timeout: {Harmless: a listener that redirects has no backends}
      request_timeout: {Harmless: a listener that redirects has no backends}
      x_forwarded_for: {Harmless: a listener that redirects has no backends}
      health_check_method: {Harmless: a listener that redirects has no backends}
      health_check_domain: {Harmless: a listener that redirects has no backends}
      health_check_uri: {Harmless: a listener that redirects has no backends}
      health_check_http_code: {Harmless: a listener that redirects has no backends}
      health_check_interval: {Harmless: a listener that redirects has no backends}
      health_check_timeout: {Harmless: a listener that redirects has no backends}
      health_check_connect_port: {Harmless: a listener that redirects has no backends}
      healthy_threshold: {Harmless: a listener that redirects has no backends}
      unhealthy_threshold: {Harmless: a listener that redirects has no backends}
      health_check: {Harmless: a listener that redirects has no backends}
      server_certificate_id: {Harmless: only an HTTPS listener uses it}
      ssl_certificate_id: {Harmless: only an HTTPS listener uses it}
      ca_certificate_id: {Harmless: only an HTTPS listener uses it}
      enable_http2: {Harmless: only an HTTPS listener uses it}
      tls_cipher_policy: {Harmless: only an HTTPS listener uses it}
    Constants: {HealthCheck.Switch: "off", Persistence.StickySession: "off"}
  - When: self.protocol == "http"
    Properties:
      server_certificate_id: {Harmless: only an HTTPS listener uses it}
      ssl_certificate_id: {Harmless: only an HTTPS listener uses it}
      ca_certificate_id: {Harmless: only an HTTPS listener uses it}
      enable_http2: {Harmless: only an HTTPS listener uses it}
      tls_cipher_policy: {Harmless: only an HTTPS listener uses it}
  - When: self.protocol == "tcp"
    Properties:
      health_check_type: {To: HealthCheck.HealthCheckType, Default: tcp}
      health_check_uri: {To: HealthCheck.URI, Default: /, Value: 'self.health_check_type == "http" ? value : null'}
      # The provider drops these unless the check speaks HTTP.
      health_check_http_code: {To: HealthCheck.HttpCode, When: self.health_check_type == "http"}
      health_check_domain: {To: HealthCheck.Domain, When: self.health_check_type == "http"}
      established_timeout: {Only: [900], Harmless: it is 900 seconds unless asked}
      health_check: {Harmless: the provider leaves health checks on for this protocol}
      sticky_session: {Harmless: only HTTP and HTTPS listeners use it}
      sticky_session_type: {Harmless: only HTTP and HTTPS listeners use it}
      cookie: {Harmless: only HTTP and HTTPS listeners use it}
      cookie_timeout: {Harmless: only HTTP and HTTPS listeners use it}
      gzip: {Harmless: only HTTP and HTTPS listeners use it}
      idle_timeout: {Harmless: only HTTP and HTTPS listeners use it}
      request_timeout: {Harmless: only HTTP and HTTPS listeners use it}
      x_forwarded_for: {Harmless: only HTTP and HTTPS listeners use it}
      health_check_method: {Harmless: only HTTP and HTTPS listeners use it}
      listener_forward: {Harmless: only HTTP and HTTPS listeners use it}
      forward_port: {Harmless: only HTTP and HTTPS listeners use it}
      persistence_timeout: Persistence.PersistenceTimeout
      proxy_protocol_v2_enabled: ProxyProtocolV2Enabled
      server_certificate_id: {Harmless: only an HTTPS listener uses it}
      ssl_certificate_id: {Harmless: only an HTTPS listener uses it}
      ca_certificate_id: {Harmless: only an HTTPS listener uses it}
      enable_http2: {Harmless: only an HTTPS listener uses it}
      tls_cipher_policy: {Harmless: only an HTTPS listener uses it}
    Constants: {HealthCheck.Switch: "on"}
  - When: self.protocol == "udp"
    Properties:
      health_check_domain: {Harmless: a UDP listener makes no HTTP checks}
      health_check_uri: {Harmless: a UDP listener makes no HTTP checks}
      health_check_http_code: {Harmless: a UDP listener makes no HTTP checks}
      health_check: {Harmless: the provider leaves health checks on for this protocol}
      sticky_session: {Harmless: only HTTP and HTTPS listeners use it}
      sticky_session_type: {Harmless: only HTTP and HTTPS listeners use it}
      cookie: {Harmless: only HTTP and HTTPS listeners use it}
      cookie_timeout: {Harmless: only HTTP and HTTPS listeners use it}
      gzip: {Harmless: only HTTP and HTTPS listeners use it}
      idle_timeout: {Harmless: only HTTP and HTTPS listeners use it}
      request_timeout: {Harmless: only HTTP and HTTPS listeners use it}
      x_forwarded_for: {Harmless: only HTTP and HTTPS listeners use it}
      health_check_method: {Harmless: only HTTP and HTTPS listeners use it}
      listener_forward: {Harmless: only HTTP and HTTPS listeners use it}
      forward_port: {Harmless: only HTTP and HTTPS listeners use it}
      persistence_timeout: Persistence.PersistenceTimeout
      proxy_protocol_v2_enabled: ProxyProtocolV2Enabled
      server_certificate_id: {Harmless: only an HTTPS listener uses it}
      ssl_certificate_id: {Harmless: only an HTTPS listener uses it}
      ca_certificate_id: {Harmless: only an HTTPS listener uses it}
      enable_http2: {Harmless: only an HTTPS listener uses it}
      tls_cipher_policy: {Harmless: only an HTTPS listener uses it}
    Constants: {HealthCheck.Switch: "on"}
Attributes:
  id: {Value: '"${att("LoadBalancerId")}:${self.protocol}:${self.frontend_port}"'}
