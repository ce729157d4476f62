Version: 1
ResourceType: {From: alicloud_cen_transit_router, To: ALIYUN::CEN::TransitRouter}
Checked: source
Properties:
  cen_id: CenId
  transit_router_name: TransitRouterName
  transit_router_description: TransitRouterDescription
  dry_run: {Only: [false], Harmless: the request is a real one unless asked}
  support_multicast: {Default: false, Only: [false], Harmless: multicast is off unless asked}
Attributes:
  transit_router_id: TransitRouterId
  type: Type
  id: {Value: '"${self.cen_id}:${att("TransitRouterId")}"'}
  region_id: {Value: 'region'}
