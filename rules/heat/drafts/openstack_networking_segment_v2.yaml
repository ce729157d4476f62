Version: 1
Draft: true
ResourceType: {From: openstack_networking_segment_v2, To: OS::Neutron::Segment}
Properties:
  description: description
  name: name
  network_id: network
  network_type: network_type
  physical_network: physical_network
  segmentation_id: segmentation_id
Attributes:
  id: {Value: ref()}
# Unmapped: region
