Version: 1
Draft: true
ResourceType: {From: aws_vpc_security_group_vpc_association, To: AWS::EC2::SecurityGroupVpcAssociation}
Properties:
  security_group_id: GroupId
  vpc_id: VpcId
Attributes:
  state: State
