Version: 1
Draft: true
ResourceType: {From: openstack_lb_listener_v2, To: OS::Octavia::Listener}
Properties:
  admin_state_up: admin_state_up
  allowed_cidrs: allowed_cidrs
  connection_limit: connection_limit
  default_pool_id: default_pool
  default_tls_container_ref: default_tls_container_ref
  description: description
  loadbalancer_id: loadbalancer
  name: name
  protocol: protocol
  protocol_port: protocol_port
  sni_container_refs: sni_container_refs
  tenant_id: tenant_id
Attributes:
  default_pool_id: default_pool_id
  id: {Value: ref()}
# Unmapped: alpn_protocols, client_authentication, client_ca_tls_container_ref, client_crl_container_ref, hsts_include_subdomains, hsts_max_age, hsts_preload, insert_headers, region, tags, timeout_client_data, timeout_member_connect, timeout_member_data, timeout_tcp_inspect, tls_ciphers, tls_versions
