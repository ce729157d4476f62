Version: 1
ResourceType: {From: alicloud_ram_alias}
Like: alicloud_ram_account_alias
