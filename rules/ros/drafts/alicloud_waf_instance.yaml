Version: 1
Draft: true
ResourceType: {From: alicloud_waf_instance, To: ALIYUN::WAF::Instance}
Properties:
  big_screen: BigScreen
  exclusive_ip_package: ExclusiveIpPackage
  ext_bandwidth: ExtBandwidth
  ext_domain_package: ExtDomainPackage
  log_storage: LogStorage
  log_time: LogTime
  package_code: PackageCode
  period: Period
  prefessional_service: PrefessionalService
  renew_period: RenewPeriod
  renewal_status: RenewalStatus
  subscription_type: SubscriptionType
  waf_log: WafLog
Attributes:
  id: InstanceId
# Unmapped: modify_type, region, resource_group_id
