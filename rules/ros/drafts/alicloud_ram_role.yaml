Version: 1
Draft: true
ResourceType: {From: alicloud_ram_role, To: ALIYUN::RAM::Role}
Properties:
  description: Description
  max_session_duration: MaxSessionDuration
  name: RoleName
  role_name: RoleName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  name: RoleName
  role_id: RoleId
  role_name: RoleName
# Unmapped: assume_role_policy_document, document, force, ram_users, services, version
