Version: 1
Draft: true
ResourceType: {From: alicloud_ecs_network_interface_permission, To: ALIYUN::ECS::NetworkInterfacePermission}
Properties:
  account_id: AccountId
  network_interface_id: NetworkInterfaceId
  permission: Permission
# Unmapped: force
