Version: 1
Draft: true
ResourceType: {From: alicloud_cloud_sso_directory, To: ALIYUN::CloudSSO::Directory}
Properties:
  directory_name: DirectoryName
Attributes:
  id: DirectoryId
# Unmapped: directory_global_access_status, login_preference, mfa_authentication_setting_info, mfa_authentication_status, password_policy, saml_identity_provider_configuration, saml_service_provider, scim_synchronization_status, user_provisioning_configuration
