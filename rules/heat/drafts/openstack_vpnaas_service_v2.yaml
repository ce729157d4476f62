Version: 1
Draft: true
ResourceType: {From: openstack_vpnaas_service_v2, To: OS::Neutron::VPNService}
Properties:
  admin_state_up: admin_state_up
  description: description
  name: name
  router_id: router
  subnet_id: subnet
Attributes:
  id: {Value: ref()}
  status: status
  tenant_id: tenant_id
# Unmapped: region, tenant_id, value_specs
