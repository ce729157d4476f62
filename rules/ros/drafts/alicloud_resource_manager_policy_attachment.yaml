Version: 1
Draft: true
ResourceType: {From: alicloud_resource_manager_policy_attachment, To: ALIYUN::ResourceManager::PolicyAttachment}
Properties:
  policy_name: PolicyName
  policy_type: PolicyType
  principal_name: PrincipalName
  principal_type: PrincipalType
  resource_group_id: ResourceGroupId
