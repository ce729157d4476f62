Version: 1
Draft: true
ResourceType: {From: alicloud_route_entry, To: ALIYUN::ECS::Route}
Properties:
  destination_cidrblock: DestinationCidrBlock
  nexthop_id: NextHopId
  nexthop_type: NextHopType
  route_table_id: RouteTableId
# Unmapped: description, name
