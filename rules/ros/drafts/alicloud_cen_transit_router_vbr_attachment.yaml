Version: 1
Draft: true
ResourceType: {From: alicloud_cen_transit_router_vbr_attachment, To: ALIYUN::CEN::TransitRouterVbrAttachment}
Properties:
  auto_publish_route_enabled: AutoPublishRouteEnabled
  cen_id: CenId
  transit_router_attachment_description: TransitRouterAttachmentDescription
  transit_router_attachment_name: TransitRouterAttachmentName
  transit_router_id: TransitRouterId
  vbr_id: VbrId
  vbr_owner_id: VbrOwnerId
Attributes:
  cen_id: CenId
  transit_router_attachment_id: TransitRouterAttachmentId
  transit_router_id: TransitRouterId
  vbr_owner_id: VbrOwnerId
# Unmapped: dry_run, order_type, resource_type, route_table_association_enabled, route_table_propagation_enabled, tags
