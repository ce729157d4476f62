Version: 1
Draft: true
ResourceType: {From: alicloud_vpc_traffic_mirror_session, To: ALIYUN::VPC::TrafficMirrorSession}
Properties:
  enabled: Enabled
  packet_length: PacketLength
  priority: Priority
  resource_group_id: ResourceGroupId
  tags: {To: Tag, Handler: tags_dict_to_list}
  traffic_mirror_filter_id: TrafficMirrorFilterId
  traffic_mirror_session_description: TrafficMirrorSessionDescription
  traffic_mirror_session_name: TrafficMirrorSessionName
  traffic_mirror_source_ids: TrafficMirrorSourceIds
  traffic_mirror_target_id: TrafficMirrorTargetId
  traffic_mirror_target_type: TrafficMirrorTargetType
  virtual_network_id: VirtualNetworkId
# Unmapped: dry_run
