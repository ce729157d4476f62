Version: 1
ResourceType: {From: openstack_networking_port_v2, To: OS::Neutron::Port}
Properties:
  name: name
  network_id: network
  admin_state_up: admin_state_up
  mac_address: mac_address
  device_id: device_id
  device_owner: device_owner
  dns_name: dns_name
  port_security_enabled: port_security_enabled
  qos_policy_id: qos_policy
  tags: tags
  security_group_ids: security_groups
  no_security_groups: {To: security_groups, Value: 'value ? keep([]) : null'}
  no_fixed_ip: no_fixed_ips
  fixed_ip: {To: fixed_ips, Type: List, Schema: {subnet_id: subnet, ip_address: ip_address}}
  allowed_address_pairs: {To: allowed_address_pairs, Type: List, Schema: {ip_address: ip_address, mac_address: mac_address}}
  value_specs: value_specs
  description: value_specs.description
  extra_dhcp_option: {To: value_specs.extra_dhcp_opts, Type: List, Schema: {name: opt_name, value: opt_value, ip_version: {To: ip_version, Default: 4}}}
  binding:
    Type: Map
    Schema: {vnic_type: 'binding:vnic_type', host_id: 'value_specs.binding:host_id', profile: {To: 'value_specs.binding:profile', Handler: json_load}}
Attributes:
  id: {Value: ref()}
  name: name
  mac_address: mac_address
  device_id: device_id
  device_owner: device_owner
  tenant_id: tenant_id
  all_fixed_ips: {Value: 'self.no_fixed_ip == true ? [] : [for i in range(max(1, length(self.fixed_ip))) : att("fixed_ips", i, "ip_address")]'}
  all_security_group_ids: security_groups
  all_tags: {Value: self.tags}
