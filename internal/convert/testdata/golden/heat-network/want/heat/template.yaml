heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
parameters:
  Dns:
    type: comma_delimited_list
    default:
      - "192.0.2.53"
      - "192.0.2.54"
  ExternalNetwork:
    type: string
    description: Id of the provider network
resources:
  NetworkingFloatingipV2DoorFKKUUKMNRS:
    type: OS::Neutron::FloatingIP
    depends_on:
      - NetworkingRouterInterfaceV2AppVOCQUNVMKE
    properties:
      floating_network: public
  NetworkingNetworkV2AppXOZFDKLQCK:
    type: OS::Neutron::Net
    properties:
      admin_state_up: true
      name: app
  NetworkingRouterInterfaceV2AppVOCQUNVMKE:
    type: OS::Neutron::RouterInterface
    properties:
      router:
        get_resource: NetworkingRouterV2EdgeMZNFLIQEVD
      subnet:
        get_resource: NetworkingSubnetV2AppNGKFQQWWRS
  NetworkingRouterV2EdgeMZNFLIQEVD:
    type: OS::Neutron::Router
    properties:
      external_gateway_info:
        network:
          get_param: ExternalNetwork
      name: edge
  NetworkingSubnetV2AppNGKFQQWWRS:
    type: OS::Neutron::Subnet
    properties:
      allocation_pools:
        - end: "10.5.0.200"
          start: "10.5.0.10"
      cidr: "10.5.0.0/24"
      dns_nameservers:
        get_param: Dns
      enable_dhcp: true
      ip_version: 4
      network:
        get_resource: NetworkingNetworkV2AppXOZFDKLQCK
outputs:
  Address:
    value:
      get_attr:
        - NetworkingFloatingipV2DoorFKKUUKMNRS
        - floating_ip_address
