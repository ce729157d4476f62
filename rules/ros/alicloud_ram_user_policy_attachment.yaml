Version: 1
ResourceType: {From: alicloud_ram_user_policy_attachment, To: ALIYUN::RAM::AttachPolicyToUser}
Properties:
  policy_name: PolicyName
  policy_type: PolicyType
  user_name: UserName
Attributes:
  id: {Value: '"user:${self.policy_name}:${self.policy_type}:${self.user_name}"'}
Checked: source
