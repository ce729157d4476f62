Version: 1
Draft: true
ResourceType: {From: openstack_vpnaas_ipsec_policy_v2, To: OS::Neutron::IPsecPolicy}
Properties:
  auth_algorithm: auth_algorithm
  description: description
  encapsulation_mode: encapsulation_mode
  encryption_algorithm: encryption_algorithm
  lifetime:
    To: lifetime
    Type: Map
    Schema:
      units: units
      value: value
  name: name
  pfs: pfs
  transform_protocol: transform_protocol
Attributes:
  auth_algorithm: auth_algorithm
  encapsulation_mode: encapsulation_mode
  encryption_algorithm: encryption_algorithm
  id: {Value: ref()}
  pfs: pfs
  tenant_id: tenant_id
  transform_protocol: transform_protocol
# Unmapped: region, tenant_id, value_specs
