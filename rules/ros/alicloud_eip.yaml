Version: 1
ResourceType: {From: alicloud_eip}
Like: alicloud_eip_address
