Version: 1
Draft: true
ResourceType: {From: openstack_lb_flavor_v2, To: OS::Octavia::Flavor}
Properties:
  description: description
  enabled: enabled
  flavor_profile_id: flavor_profile
  name: name
Attributes:
  id: {Value: ref()}
# Unmapped: region
