Version: 1
Draft: true
ResourceType: {From: openstack_networking_port_v2, To: OS::Neutron::Port}
Properties:
  admin_state_up: admin_state_up
  allowed_address_pairs:
    To: allowed_address_pairs
    Type: List
    Schema:
      ip_address: ip_address
      mac_address: mac_address
  device_id: device_id
  device_owner: device_owner
  dns_name: dns_name
  fixed_ip:
    To: fixed_ips
    Type: List
    Schema:
      ip_address: ip_address
      subnet_id: subnet_id
  mac_address: mac_address
  name: name
  network_id: network
  port_security_enabled: port_security_enabled
  qos_policy_id: qos_policy
  security_group_ids: security_groups
  tags: tags
  value_specs: value_specs
Attributes:
  device_id: device_id
  device_owner: device_owner
  id: {Value: ref()}
  mac_address: mac_address
  port_security_enabled: port_security_enabled
  qos_policy_id: qos_policy_id
  tenant_id: tenant_id
# Unmapped: binding, description, extra_dhcp_option, no_fixed_ip, no_security_groups, region, tenant_id
