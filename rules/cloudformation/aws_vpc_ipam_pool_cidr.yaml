Version: 1
ResourceType: {From: aws_vpc_ipam_pool_cidr, To: AWS::EC2::IPAMPoolCidr}
Properties:
  ipam_pool_id: IpamPoolId
  cidr: Cidr
  netmask_length: NetmaskLength
Attributes:
  ipam_pool_cidr_id: IpamPoolCidrId
