Version: 1
Draft: true
ResourceType: {From: aws_ec2_transit_gateway_route_table, To: AWS::EC2::TransitGatewayRouteTable}
Properties:
  tags: {To: Tags, Handler: tags_dict_to_list}
  transit_gateway_id: TransitGatewayId
Attributes:
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:transit-gateway-route-table/${ref()}"'}
  id: {Value: ref()}
