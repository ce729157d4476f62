Version: 1
ResourceType: {From: aws_route_table_association}
Properties:
  route_table_id: RouteTableId
Cases:
  - When: given(self.gateway_id)
    To: AWS::EC2::GatewayRouteTableAssociation
    Properties: {gateway_id: GatewayId}
    Attributes: {id: AssociationId}
  - When: given(self.subnet_id)
    To: AWS::EC2::SubnetRouteTableAssociation
    Properties: {subnet_id: SubnetId}
    Attributes: {id: {Value: ref()}}
Checked: {Against: requests}
