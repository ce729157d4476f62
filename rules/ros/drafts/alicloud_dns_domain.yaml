Version: 1
Draft: true
ResourceType: {From: alicloud_dns_domain, To: ALIYUN::DNS::Domain}
Properties:
  domain_name: DomainName
  group_id: GroupId
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  domain_id: DomainId
  group_name: GroupName
  puny_code: PunyCode
# Unmapped: lang, remark
