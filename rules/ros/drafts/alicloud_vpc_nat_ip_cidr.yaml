Version: 1
Draft: true
ResourceType: {From: alicloud_vpc_nat_ip_cidr, To: ALIYUN::VPC::NatIpCidr}
Properties:
  nat_gateway_id: NatGatewayId
  nat_ip_cidr: NatIpCidr
  nat_ip_cidr_description: NatIpCidrDescription
  nat_ip_cidr_name: NatIpCidrName
# Unmapped: dry_run
