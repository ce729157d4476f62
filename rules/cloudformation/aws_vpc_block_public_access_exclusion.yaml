Version: 1
ResourceType: {From: aws_vpc_block_public_access_exclusion, To: AWS::EC2::VPCBlockPublicAccessExclusion}
Properties:
  internet_gateway_exclusion_mode: InternetGatewayExclusionMode
  subnet_id: SubnetId
  vpc_id: VpcId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: ExclusionId
