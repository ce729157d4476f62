Version: 1
ResourceType: {From: aws_egress_only_internet_gateway, To: AWS::EC2::EgressOnlyInternetGateway}
Properties:
  vpc_id: VpcId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
