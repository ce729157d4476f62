Version: 1
ResourceType: {From: alicloud_cr_ee_instance, To: ALIYUN::CR::Instance}
Properties:
  instance_name: InstanceName
  instance_type: InstanceType
  image_scanner: ImageScanner
  custom_oss_bucket: InstanceStorageName
  period: Period
  renew_period: RenewPeriod
  renewal_status: {To: RenewalStatus, Default: ManualRenewal}
  resource_group_id: ResourceGroupId
  payment_type: {Only: [Subscription], Harmless: ROS buys a subscription}
  password: {Secret: true}
Attributes:
  id: InstanceId
  resource_group_id: ResourceGroupId
  region_id: {Value: 'region'}
Checked: source
