Version: 1
Draft: true
ResourceType: {From: openstack_lb_l7rule_v2, To: OS::Octavia::L7Rule}
Properties:
  admin_state_up: admin_state_up
  compare_type: compare_type
  invert: invert
  key: key
  l7policy_id: l7policy
  type: type
  value: value
# Unmapped: region, tenant_id
