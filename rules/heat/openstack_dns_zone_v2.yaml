Version: 1
ResourceType: {From: openstack_dns_zone_v2, To: OS::Designate::Zone}
Properties:
  name: name
  email: email
  description: description
  ttl: ttl
  type: type
  masters: masters
  disable_status_check: {Harmless: it changes only what the provider waits for}
Attributes:
  id: {Value: ref()}
  type: {Value: '"PRIMARY"'}
  ttl: {Value: 'att("show", "ttl")'}
