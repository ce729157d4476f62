Version: 1
Draft: true
ResourceType: {From: openstack_networking_secgroup_rule_v2, To: OS::Neutron::SecurityGroupRule}
Properties:
  description: description
  direction: direction
  ethertype: ethertype
  port_range_max: port_range_max
  port_range_min: port_range_min
  protocol: protocol
  remote_group_id: remote_group
  remote_ip_prefix: remote_ip_prefix
  security_group_id: security_group
# Unmapped: region, remote_address_group_id, tenant_id
