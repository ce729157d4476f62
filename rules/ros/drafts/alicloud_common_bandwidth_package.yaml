Version: 1
Draft: true
ResourceType: {From: alicloud_common_bandwidth_package, To: ALIYUN::VPC::CommonBandwidthPackage}
Properties:
  bandwidth: Bandwidth
  bandwidth_package_name: Name
  deletion_protection: DeletionProtection
  description: Description
  internet_charge_type: {To: InternetChargeType, Default: PayByTraffic}
  isp: ISP
  name: Name
  ratio: Ratio
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  zone: Zone
Attributes:
  id: BandwidthPackageId
# Unmapped: force, security_protection_types
