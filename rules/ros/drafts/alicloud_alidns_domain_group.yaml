Version: 1
Draft: true
ResourceType: {From: alicloud_alidns_domain_group, To: ALIYUN::DNS::DomainGroup}
Properties:
  group_name: GroupName
Attributes:
  id: GroupId
# Unmapped: domain_group_name, lang
