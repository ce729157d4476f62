Version: 1
Draft: true
ResourceType: {From: alicloud_vpc_public_ip_address_pool, To: ALIYUN::VPC::PublicIpAddressPool}
Properties:
  biz_type: BizType
  description: Description
  isp: Isp
  public_ip_address_pool_name: Name
  resource_group_id: ResourceGroupId
  security_protection_types: SecurityProtectionTypes
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  public_ip_address_pool_id: PublicIpAddressPoolId
