Version: 1
Draft: true
ResourceType: {From: alicloud_cr_ee_instance, To: ALIYUN::CR::Instance}
Properties:
  image_scanner: ImageScanner
  instance_name: InstanceName
  instance_type: InstanceType
  period: Period
  renew_period: RenewPeriod
  renewal_status: RenewalStatus
  resource_group_id: ResourceGroupId
Attributes:
  create_time: CreateTime
  id: InstanceId
  resource_group_id: ResourceGroupId
# Unmapped: custom_oss_bucket, default_oss_bucket, kms_encrypted_password, kms_encryption_context, namespace_quota, password, payment_type, repo_quota, tags, vpc_quota
