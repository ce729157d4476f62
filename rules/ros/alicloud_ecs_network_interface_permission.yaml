Version: 1
ResourceType: {From: alicloud_ecs_network_interface_permission, To: ALIYUN::ECS::NetworkInterfacePermission}
Properties:
  account_id: AccountId
  network_interface_id: NetworkInterfaceId
  permission: Permission
  force: {Harmless: it changes only how Terraform deletes the permission}
Attributes:
  id: NetworkInterfacePermissionId
