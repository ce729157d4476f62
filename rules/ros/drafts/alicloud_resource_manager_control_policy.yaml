Version: 1
Draft: true
ResourceType: {From: alicloud_resource_manager_control_policy, To: ALIYUN::ResourceManager::ControlPolicy}
Properties:
  control_policy_name: ControlPolicyName
  description: Description
  effect_scope: EffectScope
  policy_document: PolicyDocument
Attributes:
  id: PolicyId
# Unmapped: tags
