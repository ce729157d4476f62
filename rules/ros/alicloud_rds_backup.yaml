Version: 1
ResourceType: {From: alicloud_rds_backup}
Unsupported: ROS has no type that takes a backup of an RDS instance
