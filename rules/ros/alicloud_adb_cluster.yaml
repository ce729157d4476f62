Version: 1
ResourceType: {From: alicloud_adb_cluster}
Like: alicloud_adb_db_cluster
