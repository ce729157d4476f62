Version: 1
Draft: true
ResourceType: {From: openstack_lb_quota_v2, To: OS::Octavia::Quota}
Properties:
  health_monitor: healthmonitor
  listener: listener
  loadbalancer: loadbalancer
  member: member
  pool: pool
  project_id: project
# Unmapped: l7_policy, l7_rule, region
