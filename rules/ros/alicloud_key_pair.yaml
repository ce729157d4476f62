Version: 1
ResourceType: {From: alicloud_key_pair}
Like: alicloud_ecs_key_pair
