Version: 1
Draft: true
ResourceType: {From: aws_networkmanager_transit_gateway_registration, To: AWS::NetworkManager::TransitGatewayRegistration}
Properties:
  global_network_id: GlobalNetworkId
  transit_gateway_arn: TransitGatewayArn
Attributes:
  id: {Value: '"${self.global_network_id},${self.transit_gateway_arn}"'}
