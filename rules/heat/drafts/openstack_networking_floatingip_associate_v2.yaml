Version: 1
Draft: true
ResourceType: {From: openstack_networking_floatingip_associate_v2, To: OS::Neutron::FloatingIPAssociation}
Properties:
  port_id: port_id
# Unmapped: fixed_ip, floating_ip, region
