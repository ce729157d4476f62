Version: 1
ResourceType: {From: alicloud_cen_transit_router_route_table_propagation, To: ALIYUN::CEN::TransitRouterRouteTablePropagation}
Checked: source
Properties:
  transit_router_route_table_id: TransitRouterRouteTableId
  transit_router_attachment_id: TransitRouterAttachmentId
  dry_run: {Only: [false], Harmless: the request is a real one unless asked}
Attributes:
  id: {Value: '"${att("TransitRouterAttachmentId")}:${self.transit_router_route_table_id}"'}
