Version: 1
ResourceType: {From: aws_vpc_endpoint_subnet_association}
Fold:
  - {Into: self.vpc_endpoint_id, Type: aws_vpc_endpoint, Set: {SubnetIds: '[self.subnet_id]'}}
