Version: 1
ResourceType: {From: alicloud_network_interface}
Like: alicloud_ecs_network_interface
