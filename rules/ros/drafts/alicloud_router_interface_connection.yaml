Version: 1
Draft: true
ResourceType: {From: alicloud_router_interface_connection, To: ALIYUN::VPC::PeeringRouterInterfaceConnection}
Properties:
  opposite_interface_id: OppositeInterfaceId
# Unmapped: interface_id, opposite_interface_owner_id, opposite_router_id, opposite_router_type
