Version: 1
ResourceType: {From: alicloud_event_bridge_event_bus}
Unsupported: ROS has no type for an event bus
