Version: 1
Draft: true
ResourceType: {From: alicloud_ram_role_attachment, To: ALIYUN::ECS::RamRoleAttachment}
Properties:
  instance_ids: InstanceIds
# Unmapped: role_name
