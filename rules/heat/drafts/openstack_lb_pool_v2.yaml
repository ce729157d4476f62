Version: 1
Draft: true
ResourceType: {From: openstack_lb_pool_v2, To: OS::Octavia::Pool}
Properties:
  admin_state_up: admin_state_up
  description: description
  listener_id: listener
  loadbalancer_id: loadbalancer
  name: name
  protocol: protocol
  tls_enabled: tls_enabled
Attributes:
  id: {Value: ref()}
# Unmapped: alpn_protocols, ca_tls_container_ref, crl_container_ref, lb_method, persistence, region, tags, tenant_id, tls_ciphers, tls_container_ref, tls_versions
