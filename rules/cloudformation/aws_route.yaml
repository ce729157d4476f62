Version: 1
ResourceType: {From: aws_route, To: AWS::EC2::Route}
Properties:
  route_table_id: RouteTableId
  destination_cidr_block: DestinationCidrBlock
  destination_ipv6_cidr_block: DestinationIpv6CidrBlock
  destination_prefix_list_id: DestinationPrefixListId
  carrier_gateway_id: CarrierGatewayId
  core_network_arn: CoreNetworkArn
  egress_only_gateway_id: EgressOnlyInternetGatewayId
  gateway_id: GatewayId
  instance_id: InstanceId
  local_gateway_id: LocalGatewayId
  nat_gateway_id: NatGatewayId
  network_interface_id: {To: NetworkInterfaceId, Unpinned: it follows from the instance}
  transit_gateway_id: TransitGatewayId
  vpc_endpoint_id: VpcEndpointId
  vpc_peering_connection_id: VpcPeeringConnectionId
Cases:
  - When: 'given(self.gateway_id) ? mentions(self.gateway_id, "local") : false'
    Adopts: EC2 makes the local route with its table, and Terraform can only import it
Attributes:
  origin: {Value: '"CreateRoute"'}
  id: {Value: '"r-${self.route_table_id}${crc32(first(self.destination_cidr_block, self.destination_ipv6_cidr_block, self.destination_prefix_list_id))}"'}
Identifier:
  CidrBlock: try(properties.DestinationCidrBlock, properties.DestinationIpv6CidrBlock, properties.DestinationPrefixListId)
Checked:
  Against: requests
  Differences:
    - ReadBack: [id=r-rtb-a00000000000000021080289494, id=r-rtb-a0000000000000001662290444]
      Reason: the recording takes the table's id and the checksum after it for one random id, and replaces both
