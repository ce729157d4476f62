Version: 1
ResourceType: {From: alicloud_ots_secondary_index}
Unsupported: ROS makes secondary indexes only as part of a new table, and cannot say whether they hold existing rows
