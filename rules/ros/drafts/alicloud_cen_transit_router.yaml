Version: 1
Draft: true
ResourceType: {From: alicloud_cen_transit_router, To: ALIYUN::CEN::TransitRouter}
Properties:
  cen_id: CenId
  transit_router_description: TransitRouterDescription
  transit_router_name: TransitRouterName
Attributes:
  transit_router_id: TransitRouterId
  type: Type
# Unmapped: dry_run, support_multicast, tags
