Version: 1
Draft: true
ResourceType: {From: alicloud_ga_basic_accelerate_ip, To: ALIYUN::GA::BasicAccelerateIp}
Properties:
  accelerator_id: AcceleratorId
  ip_set_id: IpSetId
