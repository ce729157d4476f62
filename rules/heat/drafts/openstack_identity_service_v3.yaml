Version: 1
Draft: true
ResourceType: {From: openstack_identity_service_v3, To: OS::Keystone::Service}
Properties:
  description: description
  enabled: enabled
  name: name
  type: type
Attributes:
  id: {Value: ref()}
# Unmapped: region
