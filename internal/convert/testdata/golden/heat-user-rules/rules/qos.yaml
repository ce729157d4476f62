Version: 1
ResourceType: {From: openstack_networking_qos_policy_v2, To: OS::Neutron::QoSPolicy}
Properties:
  name: {To: name, Values: {gold: tier-1, bronze: tier-3}}
  shared: shared
  description: {To: description, Default: Set by the platform team}
Cases:
  - When: self.shared
    Beside: {deletion_policy: '"Retain"'}
