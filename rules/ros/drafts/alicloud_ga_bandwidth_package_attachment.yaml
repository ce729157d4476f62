Version: 1
Draft: true
ResourceType: {From: alicloud_ga_bandwidth_package_attachment, To: ALIYUN::GA::BandwidthPackageAcceleratorAddition}
Properties:
  accelerator_id: AcceleratorId
  bandwidth_package_id: BandwidthPackageId
