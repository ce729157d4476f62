Version: 1
ResourceType: {From: aws_default_route_table, To: Custom::DefaultRouteTable}
# The helper empties the table, and its routes are then resources of the stack.
Like: aws_route_table
Helper:
  Kind: defaults
  Allow:
    - {Actions: [ec2:DescribeRouteTables], On: '"*"'}
    - {Actions: [ec2:DeleteRoute, ec2:DisableVgwRoutePropagation], On: '"arn:${partition}:ec2:${region}:${account}:route-table/${self.default_route_table_id}"'}
    - {Actions: [ec2:DisableVgwRoutePropagation], On: '"arn:${partition}:ec2:${region}:${account}:vpn-gateway/*"', When: 'peer_type(self.default_route_table_id) != "aws_vpc"'}
Let:
  arn: '"arn:${partition}:ec2:${region}:${account}:route-table/${ref()}"'
Constants: {Takes: RouteTable}
Properties:
  default_route_table_id: Id
  vpc_id: {}
  tags: {}
Set:
  Exists: 'imported ? true : null'
Resources:
  route:
    Type: AWS::EC2::Route
    ForEach: self.route
    Set:
      RouteTableId: ref()
      DestinationCidrBlock: each.value.cidr_block
      DestinationIpv6CidrBlock: each.value.ipv6_cidr_block
      DestinationPrefixListId: each.value.destination_prefix_list_id
      CoreNetworkArn: each.value.core_network_arn
      EgressOnlyInternetGatewayId: each.value.egress_only_gateway_id
      GatewayId: each.value.gateway_id
      InstanceId: each.value.instance_id
      NatGatewayId: each.value.nat_gateway_id
      NetworkInterfaceId: each.value.network_interface_id
      TransitGatewayId: each.value.transit_gateway_id
      VpcEndpointId: each.value.vpc_endpoint_id
      VpcPeeringConnectionId: each.value.vpc_peering_connection_id
  Tags:
    Type: Custom::Tags
    When: given(self.tags)
    Constants: {Service: ec2, Add: create_tags, Remove: delete_tags, Stay: true}
    Set: {Target.Resources: '[ref()]', Tags: pairs(self.tags)}
    Helper:
      Kind: tags
      Allow:
        - {Actions: [ec2:CreateTags, ec2:DeleteTags], On: arn}
Checks:
  - When: 'imported ? given(self.route) || given(self.propagating_vgws) : false'
    Error: its routes exist and are not imported, so the final template would fail as it makes them again; keep it in Terraform with an `import` constraint
  - When: 'peer_type(self.default_route_table_id) != "aws_vpc"'
    Code: differs
    Warning: the table loses its routes when the stack is deleted; Terraform leaves them
Attributes:
  vpc_id: VpcId
