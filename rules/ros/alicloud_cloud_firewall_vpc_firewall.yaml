Version: 1
ResourceType: {From: alicloud_cloud_firewall_vpc_firewall, To: ALIYUN::CLOUDFW::VpcFirewallConfigure}
Properties:
  vpc_firewall_name: VpcFirewallName
  status: FirewallSwitch
  member_uid: MemberUid
  lang: {Harmless: it only picks the language of the API's messages}
  local_vpc:
    Type: Map
    Schema:
      vpc_id: LocalVpcId
      region_no: LocalVpcRegion
      local_vpc_cidr_table_list:
        To: LocalVpcCidrTableList
        Type: List
        Schema:
          local_route_table_id: RouteTableId
          local_route_entry_list: {To: RouteEntryList, Type: List, Schema: {local_destination_cidr: DestinationCidr, local_next_hop_instance_id: NextHopInstanceId}}
  peer_vpc:
    Type: Map
    Schema:
      vpc_id: PeerVpcId
      region_no: PeerVpcRegion
      peer_vpc_cidr_table_list:
        To: PeerVpcCidrTableList
        Type: List
        Schema:
          peer_route_table_id: RouteTableId
          peer_route_entry_list: {To: RouteEntryList, Type: List, Schema: {peer_destination_cidr: DestinationCidr, peer_next_hop_instance_id: NextHopInstanceId}}
Attributes:
  id: VpcFirewallId
  vpc_firewall_id: VpcFirewallId
Checked: source
