Version: 1
Draft: true
ResourceType: {From: alicloud_ram_role_policy_attachment, To: ALIYUN::RAM::AttachPolicyToRole}
Properties:
  policy_name: PolicyName
  policy_type: PolicyType
  role_name: RoleName
