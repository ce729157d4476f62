Version: 1
ResourceType: {From: alicloud_resource_manager_policy_attachment, To: ALIYUN::ResourceManager::PolicyAttachment}
Properties:
  policy_name: PolicyName
  policy_type: PolicyType
  principal_name: PrincipalName
  principal_type: PrincipalType
  resource_group_id: ResourceGroupId
Attributes:
  id: {Value: 'join(":", [self.policy_name, self.policy_type, self.principal_name, self.principal_type, self.resource_group_id])'}
