Version: 1
ResourceType: {From: alicloud_edas_application_scale}
Unsupported: ROS has no type that scales out an EDAS application
