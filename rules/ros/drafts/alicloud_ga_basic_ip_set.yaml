Version: 1
Draft: true
ResourceType: {From: alicloud_ga_basic_ip_set, To: ALIYUN::GA::BasicIpSet}
Properties:
  accelerate_region_id: AccelerateRegionId
  accelerator_id: AcceleratorId
  bandwidth: Bandwidth
  isp_type: IspType
