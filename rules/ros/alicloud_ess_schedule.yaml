Version: 1
ResourceType: {From: alicloud_ess_schedule}
Like: alicloud_ess_scheduled_task
