Version: 1
ResourceType: {From: alicloud_key_pair_attachment}
Like: alicloud_ecs_key_pair_attachment
