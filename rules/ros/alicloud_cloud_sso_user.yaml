Version: 1
ResourceType: {From: alicloud_cloud_sso_user, To: ALIYUN::CloudSSO::User}
Properties:
  directory_id: DirectoryId
  user_name: UserName
  display_name: DisplayName
  first_name: FirstName
  last_name: LastName
  email: Email
  description: Description
  status: {To: Status, Default: Enabled}
Attributes:
  id: {Value: '"${self.directory_id}:${att("UserId")}"'}
  user_id: UserId
Checked: source
