Version: 1
ResourceType: {From: alicloud_ram_group_membership, To: ALIYUN::RAM::UserToGroupAddition}
Properties:
  group_name: GroupName
  user_names: Users
Attributes:
  id: {Value: self.group_name}
Checked: source
