Version: 1
ResourceType: {From: aws_route_table, To: AWS::EC2::RouteTable}
Properties:
  vpc_id: VpcId
  # EC2 makes the local route with the table.
  route: {Type: List, Unless: 'given(block.gateway_id) ? mentions(block.gateway_id, "local") : false'}
  tags: {To: Tags, Handler: tags_dict_to_list}
Resources:
  route:
    Type: AWS::EC2::Route
    ForEach: self.route
    Set:
      RouteTableId: ref()
      DestinationCidrBlock: each.value.cidr_block
      DestinationIpv6CidrBlock: each.value.ipv6_cidr_block
      DestinationPrefixListId: each.value.destination_prefix_list_id
      CarrierGatewayId: each.value.carrier_gateway_id
      CoreNetworkArn: each.value.core_network_arn
      EgressOnlyInternetGatewayId: each.value.egress_only_gateway_id
      GatewayId: each.value.gateway_id
      InstanceId: each.value.instance_id
      LocalGatewayId: each.value.local_gateway_id
      NatGatewayId: each.value.nat_gateway_id
      NetworkInterfaceId: each.value.network_interface_id
      TransitGatewayId: each.value.transit_gateway_id
      VpcEndpointId: each.value.vpc_endpoint_id
      VpcPeeringConnectionId: each.value.vpc_peering_connection_id
  propagation:
    Type: AWS::EC2::VPNGatewayRoutePropagation
    ForEach: self.propagating_vgws
    Set: {RouteTableIds: '[ref()]', VpnGatewayId: each.value}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:route-table/${ref()}"'}
  owner_id: {Value: account}
Identifier:
  CidrBlock: try(properties.DestinationCidrBlock, properties.DestinationIpv6CidrBlock, properties.DestinationPrefixListId)
Checked: {Against: requests}
