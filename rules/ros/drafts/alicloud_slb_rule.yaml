Version: 1
Draft: true
ResourceType: {From: alicloud_slb_rule, To: ALIYUN::SLB::Rule}
Properties:
  load_balancer_id: LoadBalancerId
# Unmapped: cookie, cookie_timeout, delete_protection_validation, domain, frontend_port, health_check, health_check_connect_port, health_check_domain, health_check_http_code, health_check_interval, health_check_timeout, health_check_uri, healthy_threshold, listener_sync, name, scheduler, server_group_id, sticky_session, sticky_session_type, unhealthy_threshold, url
