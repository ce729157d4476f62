Version: 1
Draft: true
ResourceType: {From: aws_vpc_route_server_endpoint, To: AWS::EC2::RouteServerEndpoint}
Properties:
  route_server_id: RouteServerId
  subnet_id: SubnetId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  eni_address: EniAddress
  eni_id: EniId
  vpc_id: VpcId
