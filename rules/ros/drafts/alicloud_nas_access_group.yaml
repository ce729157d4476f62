Version: 1
Draft: true
ResourceType: {From: alicloud_nas_access_group, To: ALIYUN::NAS::AccessGroup}
Properties:
  access_group_name: AccessGroupName
  access_group_type: AccessGroupType
  description: Description
  file_system_type: FileSystemType
  name: AccessGroupName
  type: AccessGroupType
Attributes:
  access_group_name: AccessGroupName
  name: AccessGroupName
