Version: 1
Draft: true
ResourceType: {From: alicloud_ram_user_policy_attachment, To: ALIYUN::RAM::AttachPolicyToUser}
Properties:
  policy_name: PolicyName
  policy_type: PolicyType
  user_name: UserName
