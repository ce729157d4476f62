Version: 1
Draft: true
ResourceType: {From: openstack_networking_qos_policy_v2, To: OS::Neutron::QoSPolicy}
Properties:
  description: description
  name: name
  shared: shared
Attributes:
  id: {Value: ref()}
# Unmapped: is_default, project_id, region, tags, value_specs
