Version: 1
Draft: true
ResourceType: {From: openstack_vpnaas_ike_policy_v2, To: OS::Neutron::IKEPolicy}
Properties:
  auth_algorithm: auth_algorithm
  description: description
  encryption_algorithm: encryption_algorithm
  ike_version: ike_version
  lifetime:
    To: lifetime
    Type: Map
    Schema:
      units: units
      value: value
  name: name
  pfs: pfs
  phase1_negotiation_mode: phase1_negotiation_mode
Attributes:
  id: {Value: ref()}
  tenant_id: tenant_id
# Unmapped: region, tenant_id, value_specs
