Version: 1
Draft: true
ResourceType: {From: alicloud_cen_transit_router_route_table, To: ALIYUN::CEN::TransitRouterRouteTable}
Properties:
  transit_router_id: TransitRouterId
  transit_router_route_table_description: TransitRouterRouteTableDescription
  transit_router_route_table_name: TransitRouterRouteTableName
Attributes:
  transit_router_route_table_description: TransitRouterRouteTableDescription
  transit_router_route_table_id: TransitRouterRouteTableId
  transit_router_route_table_type: TransitRouterRouteTableType
# Unmapped: dry_run, tags
