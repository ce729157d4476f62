Version: 1
Draft: true
ResourceType: {From: aws_ec2_transit_gateway_multicast_group_source, To: AWS::EC2::TransitGatewayMulticastGroupSource}
Properties:
  group_ip_address: GroupIpAddress
  network_interface_id: NetworkInterfaceId
  transit_gateway_multicast_domain_id: TransitGatewayMulticastDomainId
