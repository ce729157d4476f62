Version: 1
ResourceType: {From: alicloud_slb_rule, To: ALIYUN::SLB::Rule}
Checked: source
Properties:
  load_balancer_id: LoadBalancerId
  frontend_port: ListenerPort
  name: {To: RuleList.0.RuleName, Default: tf-slb-rule, Value: trimmed(value), Respelled: 'trim(value, " ")'}
  domain: RuleList.0.Domain
  url: RuleList.0.Url
  server_group_id: RuleList.0.VServerGroupId
  delete_protection_validation: {OnDelete: "Terraform refuses to delete this from a protected load balancer, and the stack does not; give it a Retain policy or protect the stack"}
  listener_sync: {Default: "on", Only: ["on"], Harmless: a rule follows its listener unless asked}
Cases:
  - When: self.listener_sync == "on"
    Properties:
      scheduler: {Harmless: the rule follows its listener}
      sticky_session: {Harmless: the rule follows its listener}
      sticky_session_type: {Harmless: the rule follows its listener}
      cookie: {Harmless: the rule follows its listener}
      cookie_timeout: {Harmless: the rule follows its listener}
      health_check: {Harmless: the rule follows its listener}
      health_check_connect_port: {Harmless: the rule follows its listener}
      health_check_domain: {Harmless: the rule follows its listener}
      health_check_http_code: {Harmless: the rule follows its listener}
      health_check_interval: {Harmless: the rule follows its listener}
      health_check_timeout: {Harmless: the rule follows its listener}
      health_check_uri: {Harmless: the rule follows its listener}
      healthy_threshold: {Harmless: the rule follows its listener}
      unhealthy_threshold: {Harmless: the rule follows its listener}
Attributes:
  name: {Value: self.name}
