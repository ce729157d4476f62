Version: 1
ResourceType: {From: alicloud_cassandra_cluster}
Unsupported: ROS has no type for Cassandra
