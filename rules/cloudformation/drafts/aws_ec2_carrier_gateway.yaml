Version: 1
Draft: true
ResourceType: {From: aws_ec2_carrier_gateway, To: AWS::EC2::CarrierGateway}
Properties:
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
Attributes:
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:carrier-gateway/${ref()}"'}
  id: {Value: ref()}
  owner_id: OwnerId
