Version: 1
Draft: true
ResourceType: {From: alicloud_cen_bandwidth_package, To: ALIYUN::CEN::CenBandwidthPackage}
Properties:
  auto_renew: AutoRenew
  bandwidth: Bandwidth
  cen_bandwidth_package_name: Name
  description: Description
  geographic_region_a_id: GeographicRegionAId
  geographic_region_b_id: GeographicRegionBId
  name: Name
  period: Period
Attributes:
  id: CenBandwidthPackageId
# Unmapped: charge_type, geographic_region_ids, payment_type
