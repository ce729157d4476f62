Version: 1
Draft: true
ResourceType: {From: alicloud_dns_group, To: ALIYUN::DNS::DomainGroup}
Properties:
  name: GroupName
Attributes:
  id: GroupId
