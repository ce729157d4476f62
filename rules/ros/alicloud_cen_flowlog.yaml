Version: 1
ResourceType: {From: alicloud_cen_flowlog}
Unsupported: the ROS schema lists no properties for ALIYUN::CEN::Flowlog, so a mapping cannot be checked
