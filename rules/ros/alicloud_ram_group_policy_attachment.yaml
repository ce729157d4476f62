Version: 1
ResourceType: {From: alicloud_ram_group_policy_attachment, To: ALIYUN::RAM::AttachPolicyToGroup}
Properties:
  policy_name: PolicyName
  policy_type: PolicyType
  group_name: GroupName
Attributes:
  id: {Value: '"group:${self.policy_name}:${self.policy_type}:${self.group_name}"'}
Checked: source
