Version: 1
Draft: true
ResourceType: {From: aws_networkmanager_link_association, To: AWS::NetworkManager::LinkAssociation}
Properties:
  device_id: DeviceId
  global_network_id: GlobalNetworkId
  link_id: LinkId
Attributes:
  id: {Value: '"${self.global_network_id},${self.link_id},${self.device_id}"'}
