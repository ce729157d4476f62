Version: 1
Draft: true
ResourceType: {From: alicloud_cen_transit_router_vpc_attachment, To: ALIYUN::CEN::TransitRouterVpcAttachment}
Properties:
  cen_id: CenId
  route_table_association_enabled: RouteTableAssociationEnabled
  route_table_propagation_enabled: RouteTablePropagationEnabled
  transit_router_attachment_description: TransitRouterAttachmentDescription
  transit_router_attachment_name: TransitRouterAttachmentName
  transit_router_id: TransitRouterId
  vpc_id: VpcId
  vpc_owner_id: VpcOwnerId
  zone_mappings:
    To: ZoneMappings
    Type: List
    Schema:
      vswitch_id: VSwitchId
      zone_id: ZoneId
Attributes:
  resource_type: ResourceType
  transit_router_attachment_id: TransitRouterAttachmentId
  transit_router_attachment_name: TransitRouterAttachmentName
  transit_router_id: TransitRouterId
  vpc_owner_id: VpcOwnerId
# Unmapped: auto_publish_route_enabled, dry_run, force_delete, options, order_type, payment_type, resource_type, tags, transit_router_vpc_attachment_name, transit_router_vpc_attachment_options
