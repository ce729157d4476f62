Version: 1
ResourceType: {From: alicloud_cloud_firewall_instance, To: ALIYUN::CLOUDFW::Instance}
Let:
  # The provider drops the terms and the log storage of a firewall that is billed by use.
  subscribed: self.payment_type == "Subscription"
Properties:
  payment_type: PayType
  ip_number: IpNum
  band_width: Bandwidth
  cfw_log: {To: LogAnalysis, Default: false}
  cfw_log_storage: {To: LogStorage, When: subscribed && self.cfw_log}
  cfw_account: MultiAccountManagement
  account_number: {To: AccountNum, When: self.cfw_account == true}
  fw_vpc_number: {To: VpcFirewallNum, When: 'self.spec != "premium_version"'} # the provider drops it for that edition
  spec: {To: Spec, Values: {premium_version: PremiumVersion, enterprise_version: EnterpriseVersion, ultimate_version: UltimateVersion, payg_version: null}}
  period: {To: Period, ZeroIsUnset: true, When: subscribed, Values: {1: 1, 3: 3, 6: 6, 12: 1, 24: 2, 36: 3}}
  renewal_status: {To: AutoRenew, When: subscribed, Values: {AutoRenewal: true, ManualRenewal: false}}
  modify_type: {Harmless: it only applies to later changes}
Constants: {AutoPay: true}
Set:
  PeriodUnit: 'given(self.period) && subscribed ? (self.period >= 12 ? "Year" : "Month") : null'
Checks:
  - When: subscribed
    Code: differs
    Warning: Terraform orders a subscription with the option CfwOverflow, and ROS has no such setting; check the handling of excess traffic after deployment
Beside:
  # On destroy, the provider forgets a subscription and leaves it running.
  DeletionPolicy: 'subscribed ? "Retain" : null'
Attributes:
  id: InstanceId
Checked: source
