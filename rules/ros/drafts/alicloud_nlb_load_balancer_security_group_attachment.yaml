Version: 1
Draft: true
ResourceType: {From: alicloud_nlb_load_balancer_security_group_attachment, To: ALIYUN::NLB::SecurityGroupAttachment}
Properties:
  load_balancer_id: LoadBalancerId
# Unmapped: dry_run, security_group_id
