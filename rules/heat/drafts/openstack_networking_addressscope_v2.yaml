Version: 1
Draft: true
ResourceType: {From: openstack_networking_addressscope_v2, To: OS::Neutron::AddressScope}
Properties:
  ip_version: ip_version
  name: name
  shared: shared
Attributes:
  id: {Value: ref()}
# Unmapped: project_id, region
