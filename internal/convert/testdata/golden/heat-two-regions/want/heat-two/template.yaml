heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
resources:
  NetworkingFloatingipV2DoorFKKUUKMNRS:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network: public
outputs:
  NetworkingFloatingipV2DoorAddress:
    description: "For another stack: openstack_networking_floatingip_v2.door.address"
    value:
      get_attr:
        - NetworkingFloatingipV2DoorFKKUUKMNRS
        - floating_ip_address
