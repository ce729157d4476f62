Version: 1
Draft: true
ResourceType: {From: alicloud_ram_group_policy_attachment, To: ALIYUN::RAM::AttachPolicyToGroup}
Properties:
  group_name: GroupName
  policy_name: PolicyName
  policy_type: PolicyType
