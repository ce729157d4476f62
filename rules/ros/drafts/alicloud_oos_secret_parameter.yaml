Version: 1
Draft: true
ResourceType: {From: alicloud_oos_secret_parameter, To: ALIYUN::OOS::SecretParameter}
Properties:
  constraints: Constraints
  description: Description
  key_id: KeyId
  resource_group_id: ResourceGroupId
  secret_parameter_name: SecretParameterName
  value: Value
Attributes:
  create_time: CreateTime
  resource_group_id: ResourceGroupId
  type: Type
# Unmapped: dkms_instance_id, tags, type
