Version: 1
ResourceType: {From: alicloud_ga_ip_set, To: ALIYUN::GA::IpSets}
Properties:
  accelerator_id: AcceleratorId
  accelerate_region_id: AccelerateRegion.0.AccelerateRegionId
  bandwidth: AccelerateRegion.0.Bandwidth
  ip_version: {To: AccelerateRegion.0.IpVersion, Default: IPv4}
  isp_type: {Only: [BGP], Harmless: the line is BGP unless asked}
Attributes:
  id: IpSetIds.0
