Version: 1
ResourceType: {From: alicloud_route_entry, To: ALIYUN::ECS::Route}
Checked: source
Properties:
  route_table_id: RouteTableId
  destination_cidrblock: DestinationCidrBlock
  nexthop_type: NextHopType
  nexthop_id: NextHopId
  name: {Unsupported: ROS cannot name a route; remove the name or set it after deployment}
  description: {Unsupported: ROS cannot describe a route; remove the description or set it after deployment}
