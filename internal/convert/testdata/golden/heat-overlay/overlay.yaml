heat_template_version: 2018-08-31
resources:
  probe:
    type: OS::Neutron::Port
    properties:
      network: {get_resource: openstack_networking_network_v2.app}
outputs:
  probe_mac:
    value: {get_attr: [probe, mac_address]}
