Version: 1
Draft: true
ResourceType: {From: alicloud_ram_group_membership, To: ALIYUN::RAM::UserToGroupAddition}
Properties:
  group_name: GroupName
# Unmapped: user_names
