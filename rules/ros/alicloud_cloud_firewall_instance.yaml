Version: 1
ResourceType: {From: alicloud_cloud_firewall_instance, To: ALIYUN::CLOUDFW::Instance}
Properties:
  payment_type: PayType
  ip_number: IpNum
  band_width: Bandwidth
  cfw_log: LogAnalysis
  cfw_log_storage: LogStorage
  cfw_account: MultiAccountManagement
  account_number: AccountNum
  fw_vpc_number: VpcFirewallNum
  spec: {To: Spec, Values: {premium_version: PremiumVersion, enterprise_version: EnterpriseVersion, ultimate_version: UltimateVersion, payg_version: null}}
  period: {To: Period, Values: {0: null, 1: 1, 3: 3, 6: 6, 12: 1, 24: 2, 36: 3}}
  renewal_status: {To: AutoRenew, Values: {AutoRenewal: true, ManualRenewal: false}}
  modify_type: {Harmless: it only applies to later changes}
Constants: {AutoPay: true}
Set:
  PeriodUnit: 'given(self.period) ? (self.period >= 12 ? "Year" : "Month") : null'
Attributes:
  id: InstanceId
