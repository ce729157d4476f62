Version: 1
Draft: true
ResourceType: {From: alicloud_cloud_sso_user, To: ALIYUN::CloudSSO::User}
Properties:
  description: Description
  directory_id: DirectoryId
  display_name: DisplayName
  email: Email
  first_name: FirstName
  last_name: LastName
  status: Status
  user_name: UserName
Attributes:
  user_id: UserId
# Unmapped: mfa_authentication_settings, password, tags
