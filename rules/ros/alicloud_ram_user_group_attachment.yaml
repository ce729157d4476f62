Version: 1
ResourceType: {From: alicloud_ram_user_group_attachment, To: ALIYUN::RAM::UserToGroupAddition}
Properties:
  group_name: GroupName
  user_name: {To: Users, Value: '[value]'}
Attributes:
  id: {Value: '"${self.group_name}:${self.user_name}"'}
