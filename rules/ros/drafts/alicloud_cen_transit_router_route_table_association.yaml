Version: 1
Draft: true
ResourceType: {From: alicloud_cen_transit_router_route_table_association, To: ALIYUN::CEN::TransitRouterRouteTableAssociation}
Properties:
  transit_router_attachment_id: TransitRouterAttachmentId
  transit_router_route_table_id: TransitRouterRouteTableId
# Unmapped: dry_run
