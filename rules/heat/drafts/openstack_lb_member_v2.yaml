Version: 1
Draft: true
ResourceType: {From: openstack_lb_member_v2, To: OS::Octavia::PoolMember}
Properties:
  address: address
  admin_state_up: admin_state_up
  monitor_address: monitor_address
  monitor_port: monitor_port
  pool_id: pool
  protocol_port: protocol_port
  subnet_id: subnet
  tags: tags
  weight: weight
Attributes:
  id: {Value: ref()}
# Unmapped: backup, name, region, tenant_id
