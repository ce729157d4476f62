Version: 1
ResourceType: {From: alicloud_datahub_subscription}
Unsupported: ROS has no type for a DataHub subscription
