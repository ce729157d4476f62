Version: 1
Draft: true
ResourceType: {From: aws_networkmanager_customer_gateway_association, To: AWS::NetworkManager::CustomerGatewayAssociation}
Properties:
  customer_gateway_arn: CustomerGatewayArn
  device_id: DeviceId
  global_network_id: GlobalNetworkId
  link_id: LinkId
Attributes:
  id: {Value: '"${self.global_network_id},${self.customer_gateway_arn}"'}
