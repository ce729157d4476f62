Version: 1
Draft: true
ResourceType: {From: alicloud_resource_manager_resource_group, To: ALIYUN::ResourceManager::ResourceGroup}
Properties:
  display_name: DisplayName
  name: Name
  resource_group_name: Name
Attributes:
  account_id: AccountId
  name: Name
  resource_group_name: Name
# Unmapped: tags
