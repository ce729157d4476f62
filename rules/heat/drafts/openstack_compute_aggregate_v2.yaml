Version: 1
Draft: true
ResourceType: {From: openstack_compute_aggregate_v2, To: OS::Nova::HostAggregate}
Properties:
  hosts: hosts
  metadata: metadata
  name: name
Attributes:
  id: {Value: ref()}
# Unmapped: region, zone
