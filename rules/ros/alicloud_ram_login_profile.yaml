Version: 1
ResourceType: {From: alicloud_ram_login_profile}
Properties:
  password: LoginProfile.Password
  password_reset_required: {To: LoginProfile.PasswordResetRequired, Default: false}
  mfa_bind_required: LoginProfile.MFABindRequired
# ALIYUN::RAM::LoginProfile wants a name with the account's logon domain, which a template cannot know.
Fold:
  - {Into: self.user_name, Type: alicloud_ram_user}
Attributes:
  id: {Value: self.user_name}
Checked: source
