Version: 1
Draft: true
ResourceType: {From: aws_ec2_local_gateway_route_table_vpc_association, To: AWS::EC2::LocalGatewayRouteTableVPCAssociation}
Properties:
  local_gateway_route_table_id: LocalGatewayRouteTableId
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
Attributes:
  id: {Value: ref()}
  local_gateway_id: LocalGatewayId
