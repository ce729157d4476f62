Version: 1
Draft: true
ResourceType: {From: alicloud_ram_user, To: ALIYUN::RAM::User}
Properties:
  comments: Comments
  display_name: DisplayName
  email: Email
  name: UserName
Attributes:
  id: UserId
# Unmapped: force, mobile
