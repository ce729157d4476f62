Version: 1
ResourceType: {From: alicloud_cen_transit_router_route_entry, To: ALIYUN::CEN::TransitRouterRouteEntry}
Checked: source
Properties:
  transit_router_route_table_id: TransitRouterRouteTableId
  transit_router_route_entry_destination_cidr_block: TransitRouterRouteEntryDestinationCidrBlock
  transit_router_route_entry_next_hop_type: TransitRouterRouteEntryNextHopType
  transit_router_route_entry_next_hop_id: TransitRouterRouteEntryNextHopId
  transit_router_route_entry_name: TransitRouterRouteEntryName
  transit_router_route_entry_description: TransitRouterRouteEntryDescription
  dry_run: {Only: [false], Harmless: the request is a real one unless asked}
Attributes:
  transit_router_route_entry_id: TransitRouterRouteEntryId
  id: {Value: '"${self.transit_router_route_table_id}:${att("TransitRouterRouteEntryId")}"'}
