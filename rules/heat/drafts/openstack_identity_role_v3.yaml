Version: 1
Draft: true
ResourceType: {From: openstack_identity_role_v3, To: OS::Keystone::Role}
Properties:
  domain_id: domain
  name: name
Attributes:
  id: {Value: ref()}
# Unmapped: region
