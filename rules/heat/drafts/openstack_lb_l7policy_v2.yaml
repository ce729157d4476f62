Version: 1
Draft: true
ResourceType: {From: openstack_lb_l7policy_v2, To: OS::Octavia::L7Policy}
Properties:
  action: action
  admin_state_up: admin_state_up
  description: description
  listener_id: listener
  name: name
  position: position
  redirect_pool_id: redirect_pool
  redirect_url: redirect_url
Attributes:
  id: {Value: ref()}
# Unmapped: redirect_http_code, redirect_prefix, region, tenant_id
