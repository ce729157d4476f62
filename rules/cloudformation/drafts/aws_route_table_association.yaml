Version: 1
Draft: true
ResourceType: {From: aws_route_table_association, To: AWS::EC2::SubnetRouteTableAssociation}
Properties:
  route_table_id: RouteTableId
  subnet_id: SubnetId
# Unmapped: gateway_id
