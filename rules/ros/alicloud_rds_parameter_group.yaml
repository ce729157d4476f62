Version: 1
ResourceType: {From: alicloud_rds_parameter_group}
Unsupported: ROS sets parameters on an instance but cannot create a parameter template; use the parameters blocks of alicloud_db_instance
