Version: 1
ResourceType: {From: alicloud_ecs_ram_role_attachment, To: ALIYUN::ECS::RamRoleAttachment}
Properties:
  ram_role_name: RamRoleName
  instance_id: {To: InstanceIds, Value: '[value]'}
  policy: Policy
Attributes:
  id: {Value: '"${self.instance_id}:${att("RamRoleName")}"'}
