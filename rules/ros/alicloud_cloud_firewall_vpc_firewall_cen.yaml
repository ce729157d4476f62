Version: 1
ResourceType: {From: alicloud_cloud_firewall_vpc_firewall_cen}
Unsupported: ROS needs the zone of the firewall's own VPC, which Terraform lets the service choose
