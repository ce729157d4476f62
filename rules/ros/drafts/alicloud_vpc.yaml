Version: 1
Draft: true
ResourceType: {From: alicloud_vpc, To: ALIYUN::ECS::VPC}
Properties:
  cidr_block: CidrBlock
  description: Description
  enable_ipv6: EnableIpv6
  ipv6_cidr_block: Ipv6CidrBlock
  ipv6_isp: Ipv6Isp
  name: VpcName
  resource_group_id: ResourceGroupId
  secondary_cidr_blocks: SecondaryCidrBlocks
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_name: VpcName
Attributes:
  id: VpcId
  name: VpcName
  route_table_id: RouteTableId
  vpc_name: VpcName
# Unmapped: classic_link_enabled, dns_hostname_status, dry_run, force_delete, ipv4_cidr_mask, ipv4_ipam_pool_id, is_default, secondary_cidr_mask, system_route_table_description, system_route_table_name, system_route_table_route_propagation_enable, user_cidrs
