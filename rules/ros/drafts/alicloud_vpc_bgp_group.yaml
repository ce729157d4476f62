Version: 1
Draft: true
ResourceType: {From: alicloud_vpc_bgp_group, To: ALIYUN::VPC::BgpGroup}
Properties:
  auth_key: AuthKey
  bgp_group_name: Name
  description: Description
  ip_version: IpVersion
  is_fake_asn: IsFakeAsn
  local_asn: LocalAsn
  peer_asn: PeerAsn
  router_id: RouterId
# Unmapped: clear_auth_key, route_limit
