Version: 1
Draft: true
ResourceType: {From: alicloud_ram_policy, To: ALIYUN::RAM::ManagedPolicy}
Properties:
  description: Description
  name: PolicyName
  policy_name: PolicyName
Attributes:
  name: PolicyName
  policy_name: PolicyName
# Unmapped: document, force, policy_document, rotate_strategy, statement, tags, version
