Version: 1
Draft: true
ResourceType: {From: alicloud_cen_transit_router_peer_attachment, To: ALIYUN::CEN::TransitRouterPeerAttachment}
Properties:
  auto_publish_route_enabled: AutoPublishRouteEnabled
  bandwidth: Bandwidth
  cen_bandwidth_package_id: CenBandwidthPackageId
  cen_id: CenId
  peer_transit_router_id: PeerTransitRouterId
  peer_transit_router_region_id: PeerTransitRouterRegionId
  transit_router_attachment_description: TransitRouterAttachmentDescription
  transit_router_attachment_name: TransitRouterAttachmentName
  transit_router_id: TransitRouterId
Attributes:
  transit_router_attachment_id: TransitRouterAttachmentId
  transit_router_attachment_name: TransitRouterAttachmentName
# Unmapped: bandwidth_type, default_link_type, dry_run, resource_type, route_table_association_enabled, route_table_propagation_enabled, tags, transit_router_peer_attachment_name
