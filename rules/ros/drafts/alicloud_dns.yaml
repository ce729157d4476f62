Version: 1
Draft: true
ResourceType: {From: alicloud_dns, To: ALIYUN::DNS::Domain}
Properties:
  group_id: GroupId
  name: DomainName
  resource_group_id: ResourceGroupId
Attributes:
  domain_id: DomainId
