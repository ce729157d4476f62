Version: 1
ResourceType: {From: alicloud_kms_instance, To: ALIYUN::KMS::Instance}
Properties:
  product_version: {To: ProductVersion, Default: "3", Values: {"3": software}}
  payment_type: {To: InstanceChargeType, Default: Subscription}
  vpc_id: Connection.VpcId
  vswitch_ids: Connection.VSwitchIds
  zone_ids: Connection.ZoneIds
  key_num: KeyNum
  secret_num: SecretNum
  vpc_num: VpcNum
  log_storage: LogStorage
  renew_status: RenewStatus
  spec: {To: Spec, Only: [1000, 2000, 4000]}
  log: {To: Log, Values: {"0": false, "1": true}}
  period: {To: Period, Default: 1, Value: 'self.payment_type == "Subscription" ? value : null'}
  renew_period: {To: RenewPeriod, Value: 'self.renewal_period_unit == "Y" ? value * 12 : value'}
  deletion_protection: {Only: [false], Harmless: a new instance is not protected}
  force_delete_without_backup: {Harmless: 'the instance is the same, and only its deletion may differ'}
Attributes:
  id: InstanceId
