Version: 1
ResourceType: {From: alicloud_dcdn_domain_config}
Unsupported: ROS has no type for the features of a DCDN domain
