Version: 1
Draft: true
ResourceType: {From: openstack_identity_user_v3, To: OS::Keystone::User}
Properties:
  default_project_id: default_project
  description: description
  domain_id: domain
  enabled: enabled
  name: name
  password: {To: password, Secret: true}
Attributes:
  default_project_id: default_project_id
  domain_id: domain_id
  id: {Value: ref()}
# Unmapped: extra, ignore_change_password_upon_first_use, ignore_lockout_failure_attempts, ignore_password_expiry, multi_factor_auth_enabled, multi_factor_auth_rule, region
