Version: 1
Draft: true
ResourceType: {From: alicloud_ram_security_preference, To: ALIYUN::RAM::SecurityPreference}
Properties:
  allow_user_to_change_password: AllowUserToChangePassword
  allow_user_to_manage_access_keys: AllowUserToManageAccessKeys
  allow_user_to_manage_mfa_devices: AllowUserToManageMFADevices
  enable_save_mfa_ticket: EnableSaveMFATicket
  login_network_masks: LoginNetworkMasks
  login_session_duration: LoginSessionDuration
Attributes:
  allow_user_to_change_password: AllowUserToChangePassword
  allow_user_to_manage_access_keys: AllowUserToManageAccessKeys
  allow_user_to_manage_mfa_devices: AllowUserToManageMFADevices
  enable_save_mfa_ticket: EnableSaveMFATicket
  login_session_duration: LoginSessionDuration
# Unmapped: allow_user_to_login_with_passkey, allow_user_to_manage_personal_ding_talk, enforce_mfa_for_login, max_idle_days_for_access_keys, max_idle_days_for_users, mfa_operation_for_login, operation_for_risk_login, verification_types
