Version: 1
ResourceType: {From: alicloud_network_interface_attachment}
Like: alicloud_ecs_network_interface_attachment
