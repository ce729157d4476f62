Version: 1
ResourceType: {From: alicloud_alikafka_sasl_acl, To: ALIYUN::KAFKA::Acl}
Properties:
  instance_id: InstanceId
  username: Username
  acl_resource_type: AclResourceType
  acl_resource_name: AclResourceName
  acl_resource_pattern_type: AclResourcePatternType
  acl_permission_type: AclPermissionType
  host: Host
  acl_operation_type: {To: AclOperationTypes, Value: '[value]'}
Attributes:
  id: {Value: '"${self.instance_id}:${self.username}:${self.acl_resource_type}:${self.acl_resource_name}:${self.acl_resource_pattern_type}:${self.acl_operation_type}"'}
Checked: source
