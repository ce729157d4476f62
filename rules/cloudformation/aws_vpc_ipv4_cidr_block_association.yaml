Version: 1
ResourceType: {From: aws_vpc_ipv4_cidr_block_association, To: AWS::EC2::VPCCidrBlock}
Properties:
  vpc_id: VpcId
  cidr_block: CidrBlock
  ipv4_ipam_pool_id: Ipv4IpamPoolId
  ipv4_netmask_length: Ipv4NetmaskLength
Attributes:
  id: Id
