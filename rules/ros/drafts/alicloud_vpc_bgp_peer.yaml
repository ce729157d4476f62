Version: 1
Draft: true
ResourceType: {From: alicloud_vpc_bgp_peer, To: ALIYUN::VPC::BgpPeer}
Properties:
  bgp_group_id: BgpGroupId
  enable_bfd: EnableBfd
  peer_ip_address: PeerIpAddress
# Unmapped: bfd_multi_hop, ip_version
