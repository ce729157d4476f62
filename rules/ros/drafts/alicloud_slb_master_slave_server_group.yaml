Version: 1
Draft: true
ResourceType: {From: alicloud_slb_master_slave_server_group, To: ALIYUN::SLB::MasterSlaveServerGroup}
Properties:
  load_balancer_id: LoadBalancerId
  name: MasterSlaveServerGroupName
# Unmapped: delete_protection_validation, servers
