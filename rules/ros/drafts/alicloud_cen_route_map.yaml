Version: 1
Draft: true
ResourceType: {From: alicloud_cen_route_map, To: ALIYUN::CEN::CenRouteMap}
Properties:
  as_path_match_mode: AsPathMatchMode
  cen_id: CenId
  cen_region_id: CenRegionId
  cidr_match_mode: CidrMatchMode
  community_match_mode: CommunityMatchMode
  community_operate_mode: CommunityOperateMode
  description: Description
  destination_child_instance_types: DestinationChildInstanceTypes
  destination_cidr_blocks: DestinationCidrBlocks
  destination_instance_ids: DestinationInstanceIds
  destination_instance_ids_reverse_match: {To: DestinationInstanceIdsReverseMatch, Default: false}
  destination_route_table_ids: DestinationRouteTableIds
  map_result: MapResult
  match_asns: MatchAsns
  match_community_set: MatchCommunitySet
  next_priority: NextPriority
  operate_community_set: OperateCommunitySet
  preference: Preference
  prepend_as_path: PrependAsPath
  priority: Priority
  route_types: RouteTypes
  source_child_instance_types: SourceChildInstanceTypes
  source_instance_ids: SourceInstanceIds
  source_instance_ids_reverse_match: {To: SourceInstanceIdsReverseMatch, Default: false}
  source_region_ids: SourceRegionIds
  source_route_table_ids: SourceRouteTableIds
  transmit_direction: TransmitDirection
Attributes:
  route_map_id: RouteMapId
# Unmapped: transit_router_route_table_id
