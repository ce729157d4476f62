Version: 1
ResourceType: {From: alicloud_dns_group, To: ALIYUN::DNS::DomainGroup}
Properties:
  name: GroupName
Attributes:
  id: GroupId
Checked: source
