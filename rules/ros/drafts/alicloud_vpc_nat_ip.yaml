Version: 1
Draft: true
ResourceType: {From: alicloud_vpc_nat_ip, To: ALIYUN::VPC::NatIp}
Properties:
  nat_gateway_id: NatGatewayId
  nat_ip: NatIp
  nat_ip_cidr: NatIpCidr
  nat_ip_cidr_id: NatIpCidrId
  nat_ip_description: NatIpDescription
  nat_ip_name: NatIpName
Attributes:
  nat_ip: NatIp
  nat_ip_id: NatIpId
# Unmapped: dry_run
