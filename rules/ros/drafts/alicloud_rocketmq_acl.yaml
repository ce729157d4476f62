Version: 1
Draft: true
ResourceType: {From: alicloud_rocketmq_acl, To: ALIYUN::ROCKETMQ5::Acl}
Properties:
  actions: Actions
  decision: Decision
  instance_id: InstanceId
  ip_whitelists: IpWhitelists
  resource_name: ResourceName
  resource_type: ResourceType
  username: Username
