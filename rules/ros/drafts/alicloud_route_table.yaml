Version: 1
Draft: true
ResourceType: {From: alicloud_route_table, To: ALIYUN::VPC::RouteTable}
Properties:
  description: Description
  name: RouteTableName
  route_table_name: RouteTableName
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
Attributes:
  id: RouteTableId
  name: RouteTableName
  route_table_name: RouteTableName
# Unmapped: associate_type, route_propagation_enable
