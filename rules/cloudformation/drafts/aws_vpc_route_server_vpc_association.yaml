Version: 1
Draft: true
ResourceType: {From: aws_vpc_route_server_vpc_association, To: AWS::EC2::RouteServerAssociation}
Properties:
  route_server_id: RouteServerId
  vpc_id: VpcId
