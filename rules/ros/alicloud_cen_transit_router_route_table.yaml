Version: 1
ResourceType: {From: alicloud_cen_transit_router_route_table, To: ALIYUN::CEN::TransitRouterRouteTable}
Checked: source
Properties:
  transit_router_id: TransitRouterId
  transit_router_route_table_name: TransitRouterRouteTableName
  transit_router_route_table_description: TransitRouterRouteTableDescription
  dry_run: {Only: [false], Harmless: the request is a real one unless asked}
Attributes:
  transit_router_route_table_id: TransitRouterRouteTableId
  transit_router_route_table_type: TransitRouterRouteTableType
  id: {Value: '"${self.transit_router_id}:${att("TransitRouterRouteTableId")}"'}
