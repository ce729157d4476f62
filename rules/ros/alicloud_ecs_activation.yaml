Version: 1
ResourceType: {From: alicloud_ecs_activation, To: ALIYUN::ECS::Activation}
Properties:
  description: Description
  instance_count: InstanceCount
  instance_name: InstanceName
  ip_address_range: IpAddressRange
  time_to_live_in_hours: TimeToLiveInHours
Attributes:
  id: ActivationId
