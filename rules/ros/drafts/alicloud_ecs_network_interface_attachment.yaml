Version: 1
Draft: true
ResourceType: {From: alicloud_ecs_network_interface_attachment, To: ALIYUN::ECS::NetworkInterfaceAttachment}
Properties:
  instance_id: InstanceId
  network_interface_id: NetworkInterfaceId
  trunk_network_instance_id: TrunkNetworkInstanceId
# Unmapped: network_card_index, wait_for_network_configuration_ready
