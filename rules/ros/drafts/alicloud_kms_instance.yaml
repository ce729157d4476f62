Version: 1
Draft: true
ResourceType: {From: alicloud_kms_instance, To: ALIYUN::KMS::Instance}
Properties:
  key_num: KeyNum
  log: Log
  log_storage: LogStorage
  period: Period
  product_version: ProductVersion
  renew_period: RenewPeriod
  renew_status: RenewStatus
  secret_num: SecretNum
  spec: Spec
  vpc_num: VpcNum
Attributes:
  id: InstanceId
# Unmapped: bind_vpcs, deletion_protection, force_delete_without_backup, instance_name, payment_type, renewal_period_unit, tags, vpc_id, vswitch_ids, zone_ids
