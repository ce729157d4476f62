Version: 1
Draft: true
ResourceType: {From: alicloud_nas_access_rule, To: ALIYUN::NAS::AccessRule}
Properties:
  access_group_name: AccessGroupName
  file_system_type: FileSystemType
  ipv6_source_cidr_ip: Ipv6SourceCidrIp
  priority: Priority
  rw_access_type: RWAccessType
  source_cidr_ip: SourceCidrIp
  user_access_type: UserAccessType
Attributes:
  access_rule_id: AccessRuleId
