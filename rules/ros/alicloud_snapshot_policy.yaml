Version: 1
ResourceType: {From: alicloud_snapshot_policy}
Like: alicloud_ecs_auto_snapshot_policy
