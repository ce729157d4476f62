Version: 1
Draft: true
ResourceType: {From: aws_vpc_ipv4_cidr_block_association, To: AWS::EC2::VPCCidrBlock}
Properties:
  cidr_block: CidrBlock
  ipv4_ipam_pool_id: Ipv4IpamPoolId
  ipv4_netmask_length: Ipv4NetmaskLength
  vpc_id: VpcId
