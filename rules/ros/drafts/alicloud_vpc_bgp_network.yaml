Version: 1
Draft: true
ResourceType: {From: alicloud_vpc_bgp_network, To: ALIYUN::VPC::BgpNetwork}
Properties:
  dst_cidr_block: DstCidrBlock
  router_id: RouterId
# Unmapped: vpc_id
