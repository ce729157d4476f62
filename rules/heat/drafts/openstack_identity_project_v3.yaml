Version: 1
Draft: true
ResourceType: {From: openstack_identity_project_v3, To: OS::Keystone::Project}
Properties:
  description: description
  enabled: enabled
  name: name
  parent_id: parent
  tags: tags
Attributes:
  domain_id: domain_id
  id: {Value: ref()}
  parent_id: parent_id
# Unmapped: domain_id, is_domain, region
