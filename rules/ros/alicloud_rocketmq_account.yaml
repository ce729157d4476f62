Version: 1
ResourceType: {From: alicloud_rocketmq_account, To: ALIYUN::ROCKETMQ5::Account}
Properties:
  instance_id: InstanceId
  username: Username
  password: {To: Password, Secret: true}
  account_status: AccountStatus
Attributes:
  id: {Value: '"${self.instance_id}:${att("Username")}"'}
  account_status: AccountStatus
Checked: source
