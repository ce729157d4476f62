Version: 1
Draft: true
ResourceType: {From: aws_vpc_block_public_access_exclusion, To: AWS::EC2::VPCBlockPublicAccessExclusion}
Properties:
  internet_gateway_exclusion_mode: InternetGatewayExclusionMode
  subnet_id: SubnetId
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
Attributes:
  id: {Value: ref()}
