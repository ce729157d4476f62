Version: 1
Draft: true
ResourceType: {From: openstack_keymanager_order_v1, To: OS::Barbican::Order}
Properties:
  type: type
Attributes:
  container_ref: container_ref
  order_ref: order_ref
  secret_ref: secret_ref
  status: status
# Unmapped: meta, region
