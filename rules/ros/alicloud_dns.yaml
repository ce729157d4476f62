Version: 1
ResourceType: {From: alicloud_dns, To: ALIYUN::DNS::Domain}
Properties:
  name: DomainName
  group_id: GroupId
  resource_group_id: ResourceGroupId
Attributes:
  id: DomainName
  domain_id: DomainId
  dns_server: DnsServers
  group_id: GroupId
Checked: source
