Version: 1
Draft: true
ResourceType: {From: aws_vpc_security_group_vpc_association, To: AWS::EC2::SecurityGroupVpcAssociation}
Properties:
  vpc_id: VpcId
Attributes:
  state: State
# Unmapped: security_group_id
