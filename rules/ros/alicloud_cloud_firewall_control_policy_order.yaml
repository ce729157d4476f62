Version: 1
ResourceType: {From: alicloud_cloud_firewall_control_policy_order}
Unsupported: ROS sets a policy's place only as part of the policy
