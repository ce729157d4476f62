Version: 1
Draft: true
ResourceType: {From: alicloud_ga_ip_set, To: ALIYUN::GA::IpSets}
Properties:
  accelerator_id: AcceleratorId
# Unmapped: accelerate_region_id, bandwidth, ip_version, isp_type
