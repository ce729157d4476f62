Version: 1
ResourceType: {From: alicloud_router_interface_connection, To: ALIYUN::VPC::PeeringRouterInterfaceBinding}
Checked: source
Properties:
  interface_id: RouterInterfaceId
  opposite_interface_id: OppositeInterfaceId
  opposite_interface_owner_id: OppositeInterfaceOwnerId
  opposite_router_type: {Only: [VRouter], Harmless: the opposite router is that of a VPC unless asked}
Set:
  OppositeRouterId: first(self.opposite_router_id, peer(self.opposite_interface_id, "router_id"))
Resources:
  Connection:
    Type: ALIYUN::VPC::PeeringRouterInterfaceConnection
    When: peer(self.interface_id, "role") == "InitiatingSide"
    Set: {RouterInterfaceId: att("RouterInterfaceId"), OppositeInterfaceId: self.opposite_interface_id}
Checks:
  - When: '!given(peer(self.interface_id, "role"))'
    Argument: interface_id
    Error: the interface is not converted with this connection, so its role is unknown; if it initiates, connect it after deployment
Attributes:
  id: RouterInterfaceId
