Version: 1
ResourceType: {From: openstack_compute_secgroup_v2, To: OS::Neutron::SecurityGroup}
Properties:
  name: name
  description: description
  rule:
    To: rules
    Type: List
    Schema:
      ip_protocol: {To: protocol, Value: lower(value)}
      from_port: {To: port_range_min, Value: 'tonumber(value) < 0 ? null : value'}
      to_port: {To: port_range_max, Value: 'tonumber(value) < 0 ? null : value'}
      cidr: remote_ip_prefix
      from_group_id: remote_group_id
      self: {Default: false}
    Set:
      ethertype: 'given(block.cidr) ? (strcontains(block.cidr, ":") ? "IPv6" : "IPv4") : "IPv4"'
      remote_mode: 'block.self || given(block.from_group_id) ? "remote_group_id" : null'
Attributes:
  id: {Value: ref()}
