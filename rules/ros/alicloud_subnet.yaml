Version: 1
ResourceType: {From: alicloud_subnet}
Like: alicloud_vswitch
