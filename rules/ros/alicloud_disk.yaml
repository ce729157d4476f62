Version: 1
ResourceType: {From: alicloud_disk}
Like: alicloud_ecs_disk
