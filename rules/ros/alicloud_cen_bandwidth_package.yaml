Version: 1
ResourceType: {From: alicloud_cen_bandwidth_package, To: ALIYUN::CEN::CenBandwidthPackage}
Properties:
  bandwidth: Bandwidth
  cen_bandwidth_package_name: Name
  name: Name
  description: Description
  geographic_region_a_id: GeographicRegionAId
  geographic_region_b_id: GeographicRegionBId
  period: Period
  auto_renew: AutoRenew
  payment_type: {To: BandwidthPackageChargeType, Values: {PrePaid: PREPAY, PostPaid: POSTPAY}}
  charge_type: {To: BandwidthPackageChargeType, Values: {PrePaid: PREPAY, PostPaid: POSTPAY}}
Constants: {BandwidthPackageChargeType: POSTPAY, PricingCycle: Month, AutoPay: true}
Attributes:
  id: CenBandwidthPackageId
