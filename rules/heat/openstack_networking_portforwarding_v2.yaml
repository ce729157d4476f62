Version: 1
ResourceType: {From: openstack_networking_portforwarding_v2, To: OS::Neutron::FloatingIPPortForward}
Properties:
  floatingip_id: floating_ip
  protocol: protocol
  external_port: external_port
  internal_ip_address: internal_ip_address
  internal_port: internal_port_number
  internal_port_id: internal_port
Attributes:
  id: {Value: ref()}
