Version: 1
ResourceType: {From: alicloud_rocketmq_acl, To: ALIYUN::ROCKETMQ5::Acl}
Properties:
  instance_id: InstanceId
  username: Username
  resource_type: ResourceType
  resource_name: ResourceName
  actions: Actions
  decision: Decision
  ip_whitelists: IpWhitelists
Attributes:
  id: {Value: '"${self.instance_id}:${self.username}:${self.resource_type}:${self.resource_name}"'}
Checked: source
