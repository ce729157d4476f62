Version: 1
ResourceType: {From: alicloud_oss_bucket_object}
Unsupported: ROS has no type that uploads an object
