Version: 1
Draft: true
ResourceType: {From: alicloud_alikafka_sasl_acl, To: ALIYUN::KAFKA::Acl}
Properties:
  acl_permission_type: AclPermissionType
  acl_resource_name: AclResourceName
  acl_resource_pattern_type: AclResourcePatternType
  acl_resource_type: AclResourceType
  host: Host
  instance_id: InstanceId
  username: Username
# Unmapped: acl_operation_type, acl_operation_types
