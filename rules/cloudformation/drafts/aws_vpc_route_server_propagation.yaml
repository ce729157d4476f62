Version: 1
Draft: true
ResourceType: {From: aws_vpc_route_server_propagation, To: AWS::EC2::RouteServerPropagation}
Properties:
  route_server_id: RouteServerId
  route_table_id: RouteTableId
