Version: 1
ResourceType: {From: alicloud_ddosbgp_instance}
Unsupported: ALIYUN::DDoS::OriginInstance buys a later edition, with other plans and no base or burst bandwidth
