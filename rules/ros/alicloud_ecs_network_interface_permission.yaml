Version: 1
ResourceType: {From: alicloud_ecs_network_interface_permission, To: ALIYUN::ECS::NetworkInterfacePermission}
Properties:
  account_id: AccountId
  network_interface_id: NetworkInterfaceId
  permission: Permission
  force: {OnDelete: 'the stack may not delete a permission that is in use; detach the interface first'}
Attributes:
  id: NetworkInterfacePermissionId
