Version: 1
ResourceType: {From: alicloud_resource_manager_resource_directory, To: ALIYUN::ResourceManager::ResourceDirectory}
Properties:
  status: {Only: [Disabled], Harmless: control policies are off in a new directory}
  member_deletion_status: {Only: [Disabled], Harmless: members cannot be deleted unless asked}
Attributes:
  id: ResourceDirectoryId
  root_folder_id: RootFolderId
  master_account_id: MasterAccountId
  master_account_name: MasterAccountName
