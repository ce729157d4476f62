Version: 1
ResourceType: {From: alicloud_ram_role_attachment, To: ALIYUN::ECS::RamRoleAttachment}
Properties:
  role_name: RamRoleName
  instance_ids: InstanceIds
Checked: source
