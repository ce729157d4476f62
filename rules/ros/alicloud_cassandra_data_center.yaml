Version: 1
ResourceType: {From: alicloud_cassandra_data_center}
Unsupported: ROS has no type for Cassandra
