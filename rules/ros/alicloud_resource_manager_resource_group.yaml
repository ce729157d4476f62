Version: 1
ResourceType: {From: alicloud_resource_manager_resource_group, To: ALIYUN::ResourceManager::ResourceGroup}
Properties:
  resource_group_name: Name
  name: Name
  display_name: DisplayName
Attributes:
  id: Id
  account_id: AccountId
  resource_group_name: Name
  name: Name
