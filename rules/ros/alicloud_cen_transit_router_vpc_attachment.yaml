Version: 1
ResourceType: {From: alicloud_cen_transit_router_vpc_attachment, To: ALIYUN::CEN::TransitRouterVpcAttachment}
Checked: source
Properties:
  cen_id: CenId
  transit_router_id: TransitRouterId
  vpc_id: VpcId
  vpc_owner_id: VpcOwnerId
  transit_router_vpc_attachment_name: TransitRouterAttachmentName
  transit_router_attachment_name: TransitRouterAttachmentName
  transit_router_attachment_description: TransitRouterAttachmentDescription
  route_table_association_enabled: {To: RouteTableAssociationEnabled, Default: false}
  route_table_propagation_enabled: {To: RouteTablePropagationEnabled, Default: false}
  force_delete: DeletionForce
  dry_run: {Only: [false], Harmless: the request is a real one unless asked}
  zone_mappings: {To: ZoneMappings, Type: List, Schema: {zone_id: ZoneId, vswitch_id: VSwitchId}}
  payment_type: {To: ChargeType, Values: {PayAsYouGo: POSTPAY}}
  resource_type: {Only: [VPC], Harmless: it only repeats the kind of attachment}
  auto_publish_route_enabled: {Only: [false], Harmless: routes are not published unless asked}
Constants: {AutoCreateVpcRoute: false}
Attributes:
  transit_router_attachment_id: TransitRouterAttachmentId
  cen_id: CenId
  transit_router_id: TransitRouterId
  id: {Value: '"${first(self.cen_id, att("CenId"))}:${att("TransitRouterAttachmentId")}"'}
  region_id: {Value: 'region'}
