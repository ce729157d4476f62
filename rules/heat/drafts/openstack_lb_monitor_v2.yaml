Version: 1
Draft: true
ResourceType: {From: openstack_lb_monitor_v2, To: OS::Octavia::HealthMonitor}
Properties:
  admin_state_up: admin_state_up
  delay: delay
  expected_codes: expected_codes
  http_method: http_method
  max_retries: max_retries
  pool_id: pool
  tenant_id: tenant_id
  timeout: timeout
  type: type
  url_path: url_path
Attributes:
  id: {Value: ref()}
# Unmapped: domain_name, http_version, max_retries_down, name, region
