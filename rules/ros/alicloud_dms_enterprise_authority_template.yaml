Version: 1
ResourceType: {From: alicloud_dms_enterprise_authority_template}
Unsupported: ROS has no type for a permission template of DMS
