Version: 1
ResourceType: {From: alicloud_nas_access_group, To: ALIYUN::NAS::AccessGroup}
Checked: source
Properties:
  access_group_name: AccessGroupName
  name: AccessGroupName
  access_group_type: AccessGroupType
  type: AccessGroupType
  description: Description
  file_system_type: {To: FileSystemType, Default: standard}
Attributes:
  id: {Value: '"${att("AccessGroupName")}:${self.file_system_type}"'}
  name: {Value: self.access_group_name}
  access_group_name: {Value: self.name}
  type: {Value: self.access_group_type}
  access_group_type: {Value: self.type}
  region_id: {Value: region}
