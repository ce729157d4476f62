Version: 1
ResourceType: {From: openstack_networking_secgroup_v2, To: OS::Neutron::SecurityGroup}
Properties:
  name: name
  description: description
  delete_default_rules: {To: rules, Value: 'value ? [{direction = "egress", ethertype = "IPv4", remote_ip_prefix = "127.0.0.1/32"}] : null'}
  stateful: {Only: [true], Harmless: a group is stateful unless asked}
  tags: {Unsupported: Heat cannot tag a security group}
Checks:
  - {When: self.delete_default_rules == true, Argument: delete_default_rules, Warning: 'Heat deletes the default rules only for a group with an egress rule, so this one gets a rule for 127.0.0.1/32, which lets nothing out'}
Attributes:
  id: {Value: ref()}
  tenant_id: {Value: 'att("show", "tenant_id")'}
