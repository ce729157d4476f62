Version: 1
Draft: true
ResourceType: {From: alicloud_ecp_instance, To: ALIYUN::CloudPhone::InstanceGroup}
Properties:
  auto_pay: AutoPay
  auto_renew: AutoRenew
  description: Description
  eip_bandwidth: EipBandwidth
  image_id: ImageId
  instance_name: InstanceName
  instance_type: InstanceType
  key_pair_name: KeyPairName
  period: Period
  period_unit: PeriodUnit
  resolution: Resolution
  security_group_id: SecurityGroupId
  vnc_password: {To: VncPassword, Secret: true}
  vswitch_id: VSwitchId
# Unmapped: force, payment_type, status
