Version: 1
ResourceType: {From: alicloud_disk_attachment}
Like: alicloud_ecs_disk_attachment
