Version: 1
ResourceType: {From: alicloud_alikafka_instance_allowed_ip_attachment}
Unsupported: ROS cannot set the whitelist of a Kafka instance
