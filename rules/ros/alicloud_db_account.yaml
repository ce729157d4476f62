Version: 1
ResourceType: {From: alicloud_db_account}
Like: alicloud_rds_account
