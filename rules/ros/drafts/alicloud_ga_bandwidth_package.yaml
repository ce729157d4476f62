Version: 1
Draft: true
ResourceType: {From: alicloud_ga_bandwidth_package, To: ALIYUN::GA::BandwidthPackage}
Properties:
  auto_pay: AutoPay
  bandwidth: Bandwidth
  bandwidth_type: BandwidthType
  billing_type: BillingType
  cbn_geographic_region_ida: CbnGeographicRegionIdA
  cbn_geographic_region_idb: CbnGeographicRegionIdB
  duration: Duration
  ratio: Ratio
  type: Type
Attributes:
  cbn_geographic_region_ida: CbnGeographicRegionIdA
  cbn_geographic_region_idb: CbnGeographicRegionIdB
  id: BandwidthPackageId
# Unmapped: auto_renew_duration, auto_use_coupon, bandwidth_package_name, description, payment_type, promotion_option_no, renewal_status, resource_group_id, tags
