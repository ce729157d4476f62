Version: 1
ResourceType: {From: alicloud_kms_instance, To: ALIYUN::KMS::Instance}
Let:
  # The provider drops the quotas and terms of an instance that is billed by use.
  subscribed: self.payment_type == "Subscription"
Properties:
  product_version: {To: ProductVersion, Default: "3", Values: {"3": software}}
  payment_type: {To: InstanceChargeType, Default: Subscription}
  vpc_id: Connection.VpcId
  vswitch_ids: Connection.VSwitchIds
  zone_ids: Connection.ZoneIds
  key_num: {To: KeyNum, When: subscribed}
  secret_num: {To: SecretNum, When: subscribed}
  vpc_num: {To: VpcNum, ZeroIsUnset: true, When: subscribed}
  log_storage: {To: LogStorage, ZeroIsUnset: true}
  renew_status: {To: RenewStatus, When: subscribed}
  spec: {To: Spec, ZeroIsUnset: true, When: subscribed, Only: [1000, 2000, 4000]}
  log: {To: Log, Values: {"0": false, "1": true}}
  period: {To: Period, Default: 1, When: subscribed}
  renew_period: {To: RenewPeriod, ZeroIsUnset: true, When: subscribed}
  renewal_period_unit: {Harmless: 'the provider counts renew_period in months when it creates an instance, and uses the unit only for later changes'}
  deletion_protection: {Only: [false], Harmless: a new instance is not protected}
  force_delete_without_backup: {Default: 'false', OnDelete: ROS cannot force the release of an instance that has no backup; back it up before deleting the stack}
Attributes:
  id: InstanceId
Checked: source
