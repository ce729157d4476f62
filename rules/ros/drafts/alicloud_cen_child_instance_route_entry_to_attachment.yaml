Version: 1
Draft: true
ResourceType: {From: alicloud_cen_child_instance_route_entry_to_attachment, To: ALIYUN::CEN::ChildInstanceRouteEntryToAttachment}
Properties:
  cen_id: CenId
  destination_cidr_block: DestinationCidrBlock
  transit_router_attachment_id: TransitRouterAttachmentId
# Unmapped: child_instance_route_table_id, dry_run
