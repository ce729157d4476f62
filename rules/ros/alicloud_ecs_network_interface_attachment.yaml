Version: 1
ResourceType: {From: alicloud_ecs_network_interface_attachment, To: ALIYUN::ECS::NetworkInterfaceAttachment}
Checked: source
Properties:
  instance_id: InstanceId
  network_interface_id: NetworkInterfaceId
  trunk_network_instance_id: TrunkNetworkInstanceId
  network_card_index: {Only: [0], Harmless: an interface goes on the first card unless asked}
  wait_for_network_configuration_ready: {Harmless: it changes only how long Terraform waits}
Attributes:
  id: {Value: '"${att("NetworkInterfaceId")}:${att("InstanceId")}"'}
