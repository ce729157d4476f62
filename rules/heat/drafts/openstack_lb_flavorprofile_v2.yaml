Version: 1
Draft: true
ResourceType: {From: openstack_lb_flavorprofile_v2, To: OS::Octavia::FlavorProfile}
Properties:
  flavor_data: flavor_data
  name: name
  provider_name: provider_name
Attributes:
  id: {Value: ref()}
# Unmapped: region
