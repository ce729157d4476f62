Version: 1
ResourceType: {From: alicloud_bastionhost_instance, To: ALIYUN::BastionHost::Instance}
Properties:
  plan_code: {To: Version, Values: {cloudbastion: Basic, cloudbastion_ha: Enterprise}}
  license_code:
    To: Plan
    Values: {bhah_ent_50_asset: 50, bhah_ent_100_asset: 100, bhah_ent_200_asset: 200, bhah_ent_500_asset: 500, bhah_ent_1000_asset: 1000, bhah_ent_2000_asset: 2000, bhah_ent_5000_asset: 5000, bhah_ent_10000_asset: 10000}
  storage: {To: ExtendedStoragePlans, Handler: to_int}
  bandwidth: {To: ExtraBandwidth, Handler: to_int}
  vswitch_id: StartInstanceParam.VswitchId
  security_group_ids: StartInstanceParam.SecurityGroupIds
  resource_group_id: ResourceGroupId
  period: {To: Period, Default: 1, Value: 'value > 9 ? floor(value / 12) : value'}
  renewal_status: {To: AutoRenew, Default: ManualRenewal, Values: {AutoRenewal: true, ManualRenewal: false}}
  renew_period: {Only: [1], Harmless: ROS renews by the month}
  renewal_period_unit: {Only: [M], Harmless: ROS renews by the month}
  description: {Unsupported: ROS cannot describe a bastion host}
Constants: {AutoPay: true}
Set:
  PeriodUnit: 'self.period > 9 ? "Year" : "Month"'
Beside:
  # On destroy, the provider forgets a subscription and leaves it running.
  DeletionPolicy: '"Retain"'
Attributes:
  id: InstanceId
