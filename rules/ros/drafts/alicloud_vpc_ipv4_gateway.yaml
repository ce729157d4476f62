Version: 1
Draft: true
ResourceType: {From: alicloud_vpc_ipv4_gateway, To: ALIYUN::VPC::Ipv4Gateway}
Properties:
  ipv4_gateway_description: Ipv4GatewayDescription
  ipv4_gateway_name: Ipv4GatewayName
  vpc_id: VpcId
Attributes:
  create_time: CreateTime
  ipv4_gateway_id: Ipv4GatewayId
  ipv4_gateway_route_table_id: Ipv4GatewayRouteTableId
# Unmapped: dry_run, enabled, internet_mode, resource_group_id, tags
