Version: 1
ResourceType: {From: alicloud_ram_role_policy_attachment, To: ALIYUN::RAM::AttachPolicyToRole}
Properties:
  policy_name: PolicyName
  policy_type: PolicyType
  role_name: RoleName
Attributes:
  id: {Value: '"role:${self.policy_name}:${self.policy_type}:${self.role_name}"'}
Checked: source
