Version: 1
ResourceType: {From: openstack_lb_members_v2, To: OS::Octavia::PoolMember}
ForEach: self.member
Properties:
  pool_id: pool
  member:
    Type: List
    Schema:
      backup: {Only: [false], Harmless: a member is not a backup unless asked}
      name: {Unsupported: Heat cannot name a member; it works the same without a name}
Set:
  address: each.value.address
  protocol_port: each.value.protocol_port
  subnet: each.value.subnet_id
  weight: each.value.weight
  admin_state_up: each.value.admin_state_up
  monitor_address: each.value.monitor_address
  monitor_port: each.value.monitor_port
Attributes:
  id: {Value: self.pool_id}
