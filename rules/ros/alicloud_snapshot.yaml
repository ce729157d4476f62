Version: 1
ResourceType: {From: alicloud_snapshot}
Like: alicloud_ecs_snapshot
