Version: 1
Draft: true
ResourceType: {From: openstack_networking_trunk_v2, To: OS::Neutron::Trunk}
Properties:
  admin_state_up: admin_state_up
  description: description
  name: name
  port_id: port
  sub_port:
    To: sub_ports
    Type: List
    Schema:
      port_id: port
      segmentation_id: segmentation_id
      segmentation_type: segmentation_type
Attributes:
  id: {Value: ref()}
# Unmapped: region, tags, tenant_id
