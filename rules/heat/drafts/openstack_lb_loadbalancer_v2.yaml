Version: 1
Draft: true
ResourceType: {From: openstack_lb_loadbalancer_v2, To: OS::Octavia::LoadBalancer}
Properties:
  admin_state_up: admin_state_up
  availability_zone: availability_zone
  description: description
  flavor_id: flavor
  loadbalancer_provider: provider
  name: name
  tenant_id: tenant_id
  vip_address: vip_address
  vip_subnet_id: vip_subnet
Attributes:
  flavor_id: flavor_id
  id: {Value: ref()}
  vip_address: vip_address
  vip_port_id: vip_port_id
  vip_subnet_id: vip_subnet_id
# Unmapped: region, security_group_ids, tags, vip_network_id, vip_port_id, vip_qos_policy_id
