Version: 1
Draft: true
ResourceType: {From: alicloud_vpc_ipv6_gateway, To: ALIYUN::VPC::Ipv6Gateway}
Properties:
  description: Description
  ipv6_gateway_name: Name
  spec: Spec
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
Attributes:
  ipv6_gateway_id: Ipv6GatewayId
# Unmapped: resource_group_id
