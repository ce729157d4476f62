Version: 1
Draft: true
ResourceType: {From: alicloud_ecs_ram_role_attachment, To: ALIYUN::ECS::RamRoleAttachment}
Properties:
  policy: Policy
  ram_role_name: RamRoleName
# Unmapped: instance_id
