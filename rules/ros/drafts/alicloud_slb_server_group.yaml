Version: 1
Draft: true
ResourceType: {From: alicloud_slb_server_group, To: ALIYUN::SLB::VServerGroup}
Properties:
  load_balancer_id: LoadBalancerId
  name: {To: VServerGroupName, Default: tf-server-group}
# Unmapped: delete_protection_validation, servers, tags
