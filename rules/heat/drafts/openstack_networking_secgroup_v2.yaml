Version: 1
Draft: true
ResourceType: {From: openstack_networking_secgroup_v2, To: OS::Neutron::SecurityGroup}
Properties:
  description: description
  name: name
Attributes:
  id: {Value: ref()}
# Unmapped: delete_default_rules, region, stateful, tags, tenant_id
