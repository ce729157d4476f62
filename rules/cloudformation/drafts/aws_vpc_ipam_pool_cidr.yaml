Version: 1
Draft: true
ResourceType: {From: aws_vpc_ipam_pool_cidr, To: AWS::EC2::IPAMPoolCidr}
Properties:
  cidr: Cidr
  ipam_pool_id: IpamPoolId
  netmask_length: NetmaskLength
Attributes:
  ipam_pool_cidr_id: IpamPoolCidrId
# Unmapped: cidr_authorization_context
