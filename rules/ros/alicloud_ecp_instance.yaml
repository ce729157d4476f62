Version: 1
ResourceType: {From: alicloud_ecp_instance, To: ALIYUN::CloudPhone::InstanceGroup}
Properties:
  image_id: ImageId
  instance_type: InstanceType
  instance_name: InstanceName
  description: Description
  security_group_id: SecurityGroupId
  key_pair_name: KeyPairName
  eip_bandwidth: EipBandwidth
  resolution: Resolution
  auto_pay: AutoPay
  auto_renew: AutoRenew
  period: Period
  period_unit: PeriodUnit
  vswitch_id: VSwitchId
  vnc_password: {To: VncPassword, Secret: true}
  payment_type: {To: ChargeType, Default: PayAsYouGo, Values: {PayAsYouGo: PostPaid, Subscription: PrePaid}}
  status: {Default: Running, Only: [Running], Harmless: a new instance runs}
  force: {OnDelete: 'the stack may not delete an instance that is running; stop it first'}
Constants: {Amount: 1}
Beside:
  # On destroy, the provider forgets a subscription and leaves it running.
  DeletionPolicy: 'self.payment_type == "Subscription" ? "Retain" : null'
Attributes:
  id: InstanceIds.0
