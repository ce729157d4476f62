Version: 1
Draft: true
ResourceType: {From: alicloud_ens_instance, To: ALIYUN::ENS::Instance}
Properties:
  ens_region_id: EnsRegionId
  host_name: HostName
  image_id: ImageId
  instance_name: InstanceName
  instance_type: InstanceType
  internet_charge_type: InternetChargeType
  ip_type: IpType
  key_pair_name: KeyPairName
  password: {To: Password, Secret: true}
  payment_type: PaymentType
  period: Period
  private_ip_address: PrivateIpAddress
  unique_suffix: UniqueSuffix
  vswitch_id: VSwitchId
Attributes:
  ens_region_id: EnsRegionId
  host_name: HostName
  id: InstanceId
  instance_name: InstanceName
  private_ip_address: PrivateIpAddress
  vswitch_id: VSwitchId
# Unmapped: amount, auto_release_time, auto_renew, auto_use_coupon, billing_cycle, carrier, data_disk, force_stop, include_data_disks, instance_charge_strategy, internet_max_bandwidth_out, net_district_code, net_work_id, password_inherit, period_unit, public_ip_identification, schedule_area_level, scheduling_price_strategy, scheduling_strategy, security_id, spot_strategy, status, system_disk, tags, user_data
