Version: 1
Draft: true
ResourceType: {From: aws_route, To: AWS::EC2::Route}
Properties:
  carrier_gateway_id: CarrierGatewayId
  core_network_arn: CoreNetworkArn
  destination_cidr_block: DestinationCidrBlock
  destination_ipv6_cidr_block: DestinationIpv6CidrBlock
  destination_prefix_list_id: DestinationPrefixListId
  gateway_id: GatewayId
  local_gateway_id: LocalGatewayId
  nat_gateway_id: NatGatewayId
  network_interface_id: NetworkInterfaceId
  route_table_id: RouteTableId
  transit_gateway_id: TransitGatewayId
  vpc_endpoint_id: VpcEndpointId
  vpc_peering_connection_id: VpcPeeringConnectionId
# Unmapped: egress_only_gateway_id
