Version: 1
Draft: true
ResourceType: {From: openstack_networking_rbac_policy_v2, To: OS::Neutron::RBACPolicy}
Properties:
  action: action
  object_id: object_id
  object_type: object_type
  target_tenant: target_tenant
# Unmapped: region
