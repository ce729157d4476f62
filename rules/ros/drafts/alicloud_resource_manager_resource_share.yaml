Version: 1
Draft: true
ResourceType: {From: alicloud_resource_manager_resource_share, To: ALIYUN::ResourceManager::ResourceShare}
Properties:
  allow_external_targets: AllowExternalTargets
  permission_names: PermissionNames
  resource_share_name: ResourceShareName
  resources:
    To: Resources
    Type: List
    Schema:
      resource_id: ResourceId
      resource_type: ResourceType
  targets: Targets
Attributes:
  id: ResourceShareId
# Unmapped: resource_arns, resource_group_id, resource_properties, tags
