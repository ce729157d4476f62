Version: 1
ResourceType: {From: aws_vpc_ipam_pool_cidr, To: AWS::EC2::IPAMPoolCidr}
Properties:
  ipam_pool_id: IpamPoolId
  cidr: Cidr
  netmask_length: {To: NetmaskLength, ZeroIsUnset: true}
Attributes:
  ipam_pool_cidr_id: IpamPoolCidrId
Checked: {Against: requests}
