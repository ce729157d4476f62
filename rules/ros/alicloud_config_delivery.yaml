Version: 1
ResourceType: {From: alicloud_config_delivery}
Unsupported: ROS has only the older delivery channel of Cloud Config, which cannot choose what is delivered
