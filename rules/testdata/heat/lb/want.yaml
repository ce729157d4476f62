heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
resources:
  LbL7policyV2ApiWIHKIIFIYM:
    type: OS::Octavia::L7Policy
    properties:
      action: REDIRECT_TO_POOL
      admin_state_up: true
      description: API
      listener:
        get_resource: LbListenerV2TlsOZORXOQSXJ
      name: api
      position: 1
      redirect_pool:
        get_resource: LbPoolV2WebDDOAZFVTGT
  LbL7policyV2AwayFHQJGRRXBL:
    type: OS::Octavia::L7Policy
    properties:
      action: REDIRECT_TO_URL
      admin_state_up: true
      listener:
        get_resource: LbListenerV2TlsOZORXOQSXJ
      redirect_url: https://example.com/
  LbL7ruleV2ApiBNMWUUIWHK:
    type: OS::Octavia::L7Rule
    properties:
      admin_state_up: true
      compare_type: EQUAL_TO
      invert: true
      key: X-Api
      l7policy:
        get_resource: LbL7policyV2ApiWIHKIIFIYM
      type: HEADER
      value: "1"
  LbListenerV2TcpFXJILEUMBJ:
    type: OS::Octavia::Listener
    properties:
      admin_state_up: true
      loadbalancer:
        get_resource: LbLoadbalancerV2MainMRHAQGUPNC
      protocol: TCP
      protocol_port: 22
  LbListenerV2TlsOZORXOQSXJ:
    type: OS::Octavia::Listener
    properties:
      admin_state_up: true
      allowed_cidrs:
        - "192.0.2.0/24"
      connection_limit: 100
      default_pool:
        get_resource: LbPoolV2WebDDOAZFVTGT
      default_tls_container_ref: https://keys.example.com/1
      description: TLS
      loadbalancer:
        get_resource: LbLoadbalancerV2MainMRHAQGUPNC
      name: tls
      protocol: TERMINATED_HTTPS
      protocol_port: 443
      sni_container_refs:
        - https://keys.example.com/2
      tenant_id: p1
  LbLoadbalancerV2MainMRHAQGUPNC:
    type: OS::Octavia::LoadBalancer
    properties:
      admin_state_up: true
      availability_zone: az1
      description: Main
      flavor: f1
      name: main
      provider: amphora
      tenant_id: p1
      vip_address: "10.0.0.4"
      vip_subnet: s1
  LbMemberV2WebBTAUZFTAQR:
    type: OS::Octavia::PoolMember
    properties:
      address: "10.0.0.5"
      admin_state_up: true
      monitor_address: "10.0.0.6"
      monitor_port: 81
      pool:
        get_resource: LbPoolV2WebDDOAZFVTGT
      protocol_port: 80
      subnet: s1
      tags:
        - a
      weight: 0
  LbMembersV2Tcp1JLQHTFHRDK:
    type: OS::Octavia::PoolMember
    properties:
      address: "10.0.0.8"
      pool:
        get_resource: LbPoolV2TcpVCVPKJZWER
      protocol_port: 22
      weight: 2
  LbMembersV2TcpLEDFTBQODS:
    type: OS::Octavia::PoolMember
    properties:
      address: "10.0.0.7"
      pool:
        get_resource: LbPoolV2TcpVCVPKJZWER
      protocol_port: 22
  LbMonitorV2WebGCTPULAJVC:
    type: OS::Octavia::HealthMonitor
    properties:
      admin_state_up: true
      delay: 10
      expected_codes: "200-204"
      http_method: HEAD
      max_retries: 2
      pool:
        get_resource: LbPoolV2WebDDOAZFVTGT
      tenant_id: p1
      timeout: 5
      type: HTTP
      url_path: /health
  LbPoolV2TcpVCVPKJZWER:
    type: OS::Octavia::Pool
    properties:
      admin_state_up: true
      lb_algorithm: SOURCE_IP
      listener:
        get_resource: LbListenerV2TcpFXJILEUMBJ
      protocol: TCP
  LbPoolV2WebDDOAZFVTGT:
    type: OS::Octavia::Pool
    properties:
      admin_state_up: true
      description: Web
      lb_algorithm: ROUND_ROBIN
      loadbalancer:
        get_resource: LbLoadbalancerV2MainMRHAQGUPNC
      name: web
      protocol: HTTP
      session_persistence:
        cookie_name: session
        type: APP_COOKIE
      tls_enabled: true
outputs:
  Port:
    value:
      get_attr:
        - LbLoadbalancerV2MainMRHAQGUPNC
        - vip_port_id
