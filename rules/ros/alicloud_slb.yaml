Version: 1
ResourceType: {From: alicloud_slb}
Like: alicloud_slb_load_balancer
