Version: 1
ResourceType: {From: alicloud_resource_manager_folder, To: ALIYUN::ResourceManager::Folder}
Properties:
  folder_name: FolderName
  parent_folder_id: ParentFolderId
Attributes:
  id: FolderId
  parent_folder_id: ParentFolderId
