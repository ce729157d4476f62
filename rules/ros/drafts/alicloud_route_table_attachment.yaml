Version: 1
Draft: true
ResourceType: {From: alicloud_route_table_attachment, To: ALIYUN::VPC::RouteTableAssociation}
Properties:
  route_table_id: RouteTableId
  vswitch_id: VSwitchId
