Version: 1
Draft: true
ResourceType: {From: alicloud_vpc_peer_connection, To: ALIYUN::VPC::VpcPeerConnection}
Properties:
  accepting_ali_uid: AcceptingAliUid
  accepting_region_id: AcceptingRegionId
  accepting_vpc_id: AcceptingVpcId
  description: Description
  peer_connection_name: Name
  vpc_id: VpcId
# Unmapped: bandwidth, dry_run, force_delete, link_type, resource_group_id, status, tags
