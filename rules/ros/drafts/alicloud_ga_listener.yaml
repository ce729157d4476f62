Version: 1
Draft: true
ResourceType: {From: alicloud_ga_listener, To: ALIYUN::GA::Listener}
Properties:
  accelerator_id: AcceleratorId
  certificates:
    To: Certificates
    Type: List
    Schema:
      id: Id
  client_affinity: ClientAffinity
  description: Description
  name: Name
  port_ranges:
    To: PortRanges
    Type: List
    Schema:
      from_port: FromPort
      to_port: ToPort
  proxy_protocol: ProxyProtocol
  security_policy_id: SecurityPolicyId
# Unmapped: forwarded_for_config, http_version, idle_timeout, listener_type, protocol, request_timeout
