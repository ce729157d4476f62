Version: 1
Draft: true
ResourceType: {From: aws_egress_only_internet_gateway, To: AWS::EC2::EgressOnlyInternetGateway}
Properties:
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
