Version: 1
Draft: true
ResourceType: {From: openstack_dns_zone_v2, To: OS::Designate::Zone}
Properties:
  description: description
  email: email
  name: name
  ttl: ttl
  type: type
Attributes:
  id: {Value: ref()}
# Unmapped: attributes, disable_status_check, masters, project_id, region, value_specs
