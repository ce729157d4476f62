Version: 1
ResourceType: {From: alicloud_dfs_access_group, To: ALIYUN::DFS::AccessGroup}
Properties:
  access_group_name: AccessGroupName
  description: Description
  network_type: NetworkType
Attributes:
  id: AccessGroupId
