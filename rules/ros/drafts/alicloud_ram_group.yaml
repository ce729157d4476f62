Version: 1
Draft: true
ResourceType: {From: alicloud_ram_group, To: ALIYUN::RAM::Group}
Properties:
  comments: Comments
  group_name: GroupName
  name: GroupName
Attributes:
  group_name: GroupName
  name: GroupName
# Unmapped: force
