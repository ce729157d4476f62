Version: 1
ResourceType: {From: aws_vpc_endpoint_route_table_association}
Fold:
  - {Into: self.vpc_endpoint_id, Type: aws_vpc_endpoint, Set: {RouteTableIds: '[self.route_table_id]'}}
