Version: 1
Draft: true
ResourceType: {From: openstack_networking_portforwarding_v2, To: OS::Neutron::FloatingIPPortForward}
Properties:
  external_port: external_port
  floatingip_id: floating_ip
  internal_ip_address: internal_ip_address
  internal_port: internal_port
  protocol: protocol
# Unmapped: description, internal_port_id, region
