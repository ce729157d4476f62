Version: 1
Draft: true
ResourceType: {From: openstack_identity_group_v3, To: OS::Keystone::Group}
Properties:
  description: description
  domain_id: domain
  name: name
Attributes:
  id: {Value: ref()}
# Unmapped: region
