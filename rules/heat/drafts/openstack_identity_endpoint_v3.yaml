Version: 1
Draft: true
ResourceType: {From: openstack_identity_endpoint_v3, To: OS::Keystone::Endpoint}
Properties:
  interface: interface
  name: name
  region: region
  service_id: service
  url: url
Attributes:
  id: {Value: ref()}
# Unmapped: endpoint_region
