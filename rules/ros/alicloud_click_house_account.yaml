Version: 1
ResourceType: {From: alicloud_click_house_account}
Unsupported: ROS has accounts only for Enterprise Edition clusters of ClickHouse
