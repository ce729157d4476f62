Version: 1
ResourceType: {From: openstack_networking_secgroup_rule_v2}
Let:
  # The provider does not send a port of 0.
  low: 'given(self.port_range_min) ? (tonumber(self.port_range_min) == 0 ? null : self.port_range_min) : null'
  high: 'given(self.port_range_max) ? (tonumber(self.port_range_max) == 0 ? null : self.port_range_max) : null'
  any_protocol: 'given(self.protocol) ? lower(self.protocol) == "any" : true'
  # An argument that the group does not set comes back as a reference to the group.
  deletes: peer(self.security_group_id, "delete_default_rules")
  keeps_defaults: 'peer_type(deletes) != "" ? true : deletes != true'
  from_itself: 'given(self.remote_group_id) ? length(distinct([self.remote_group_id, self.security_group_id])) == 1 : false'
Cases:
  - When: '!any_protocol'
    To: OS::Neutron::SecurityGroupRule
    Properties:
      security_group_id: security_group
      description: description
      direction: direction
      ethertype: ethertype
      protocol: {To: protocol, Value: lower(value)}
      remote_group_id: remote_group
      remote_ip_prefix: remote_ip_prefix
    Set: {port_range_min: low, port_range_max: high}
    Attributes:
      id: {Value: ref()}
  # A rule of its own means tcp without a protocol. Only one inside the group can mean any.
  - When: any_protocol
    Properties:
      description: {Unsupported: 'a rule for any protocol is a part of its group, where Heat has no description'}
    Fold:
      - Into: self.security_group_id
        Type: openstack_networking_secgroup_v2
        Set:
          # An egress rule here makes Heat delete the default ones, so they are written again.
          rules: >-
            concat([{direction = self.direction, ethertype = self.ethertype, port_range_min = low, port_range_max = high,
            remote_ip_prefix = self.remote_ip_prefix, remote_mode = given(self.remote_group_id) ? "remote_group_id" : null,
            remote_group_id = from_itself ? null : self.remote_group_id}],
            self.direction == "egress" && keeps_defaults ? [for e in ["IPv4", "IPv6"] : {direction = "egress", ethertype = e}] : [])
    Checks:
      - {When: any_protocol, Warning: 'a rule for any protocol is written inside its group. A stack update that changes the rules there also deletes those that are resources of their own; mark them unhealthy and update again'}
