heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
resources:
  NetworkingFloatingipAssociateV2ChosenBSGICWVGZD:
    type: OS::Neutron::FloatingIPAssociation
    properties:
      fixed_ip_address:
        get_attr:
          - NetworkingPortV2PlainOZEIXKRHYN
          - fixed_ips
          - 0
          - ip_address
      floatingip_id:
        get_resource: NetworkingFloatingipV2ChosenYPLZFJBKRW
      port_id:
        get_resource: NetworkingPortV2PlainOZEIXKRHYN
  NetworkingFloatingipV2ChosenYPLZFJBKRW:
    type: OS::Neutron::FloatingIP
    properties:
      floating_ip_address: "203.0.113.7"
      floating_network: public
  NetworkingFloatingipV2FullGCADGQKTTP:
    type: OS::Neutron::FloatingIP
    properties:
      dns_domain: example.com.
      dns_name: www
      fixed_ip_address: "10.0.0.5"
      floating_network: public
      floating_subnet: s1
      port_id:
        get_resource: NetworkingPortV2FullRKSACUVLLT
      value_specs:
        description: Full
        extra: "1"
  NetworkingNetworkV2MainCXIVTMJYQE:
    type: OS::Neutron::Net
    properties:
      admin_state_up: true
      availability_zone_hints:
        - az1
      dns_domain: example.com.
      name: main
      port_security_enabled: true
      qos_policy: q1
      shared: false
      tags:
        - a
      tenant_id: p1
      value_specs:
        description: Main
        extra: "1"
        mtu: 1400
        provider:network_type: vlan
        provider:physical_network: physnet1
        provider:segmentation_id: 7
        router:external: false
        vlan_transparent: true
  NetworkingPortV2BareERNJIVRVCP:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: NetworkingNetworkV2MainCXIVTMJYQE
      no_fixed_ips: true
      port_security_enabled: false
      security_groups: []
  NetworkingPortV2FullRKSACUVLLT:
    type: OS::Neutron::Port
    properties:
      admin_state_up: false
      allowed_address_pairs:
        - ip_address: "10.0.0.6"
          mac_address: fa:16:3e:00:00:02
      binding:vnic_type: direct
      device_id: d1
      device_owner: appliance
      dns_name: full
      fixed_ips:
        - ip_address: "10.0.0.5"
          subnet:
            get_resource: NetworkingSubnetV2MainRJSROZSROV
      mac_address: fa:16:3e:00:00:01
      name: full
      network:
        get_resource: NetworkingNetworkV2MainCXIVTMJYQE
      qos_policy: q1
      security_groups:
        - sg-1
      tags:
        - a
      value_specs:
        binding:host_id: h1
        binding:profile:
          trusted: true
        description: Full
        extra: "1"
        extra_dhcp_opts:
          - ip_version: 4
            opt_name: mtu
            opt_value: "1400"
  NetworkingPortV2PlainOZEIXKRHYN:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: NetworkingNetworkV2MainCXIVTMJYQE
  NetworkingPortforwardingV2SshJLFISZUJVJ:
    type: OS::Neutron::FloatingIPPortForward
    properties:
      external_port: 2222
      floating_ip: f1
      internal_ip_address: "10.0.0.5"
      internal_port:
        get_resource: NetworkingPortV2FullRKSACUVLLT
      internal_port_number: 22
      protocol: tcp
  NetworkingRouterInterfaceV2MainISZPYQLLWA:
    type: OS::Neutron::RouterInterface
    properties:
      router:
        get_resource: NetworkingRouterV2MainEJSMHJREWB
      subnet:
        get_resource: NetworkingSubnetV2MainRJSROZSROV
  NetworkingRouterInterfaceV2PortVYNYQTGXKI:
    type: OS::Neutron::RouterInterface
    properties:
      port:
        get_resource: NetworkingPortV2PlainOZEIXKRHYN
      router:
        get_resource: NetworkingRouterV2OldMWQTMJDESM
  NetworkingRouterRouteV2MainIIVIDGOTXK:
    type: OS::Neutron::ExtraRouteSet
    depends_on:
      - NetworkingRouterInterfaceV2MainISZPYQLLWA
    properties:
      router:
        get_resource: NetworkingRouterV2MainEJSMHJREWB
      routes:
        - destination: "10.9.0.0/16"
          nexthop: "10.0.0.2"
  NetworkingRouterV2MainEJSMHJREWB:
    type: OS::Neutron::Router
    properties:
      admin_state_up: true
      availability_zone_hints:
        - az1
      distributed: false
      external_gateway_info:
        enable_snat: false
        external_fixed_ips:
          - ip_address: "203.0.113.2"
            subnet: s1
        network: public
      name: main
      tags:
        - a
      value_specs:
        description: Main
        extra: "1"
  NetworkingRouterV2OldMWQTMJDESM:
    type: OS::Neutron::Router
    properties:
      external_gateway_info:
        network: public
  NetworkingSubnetV2MainRJSROZSROV:
    type: OS::Neutron::Subnet
    properties:
      allocation_pools:
        - end: "10.0.0.99"
          start: "10.0.0.10"
      cidr: "10.0.0.0/24"
      dns_nameservers:
        - "192.0.2.53"
      enable_dhcp: true
      gateway_ip: "10.0.0.254"
      host_routes:
        - destination: "10.9.0.0/16"
          nexthop: "10.0.0.2"
      ip_version: 4
      name: main
      network:
        get_resource: NetworkingNetworkV2MainCXIVTMJYQE
      segment: s1
      tags:
        - a
      tenant_id: p1
      value_specs:
        description: Main
        dns_publish_fixed_ip: true
        extra: "1"
        service_types:
          - compute:nova
        subnetpool_id:
          get_resource: NetworkingSubnetpoolV2MainORRXJCGSCW
  NetworkingSubnetV2OldGJSOBYNLYX:
    type: OS::Neutron::Subnet
    properties:
      allocation_pools:
        - end: "10.1.0.99"
          start: "10.1.0.10"
      cidr: "10.1.0.0/24"
      enable_dhcp: true
      host_routes:
        - destination: "10.8.0.0/16"
          nexthop: "10.1.0.2"
      ip_version: 4
      network:
        get_resource: NetworkingNetworkV2MainCXIVTMJYQE
  NetworkingSubnetV2PooledTQBKAFMBCV:
    type: OS::Neutron::Subnet
    properties:
      enable_dhcp: false
      gateway_ip: ""
      ip_version: 4
      network:
        get_resource: NetworkingNetworkV2MainCXIVTMJYQE
      prefixlen: 26
      subnetpool:
        get_resource: NetworkingSubnetpoolV2MainORRXJCGSCW
  NetworkingSubnetV2SixHXHVSSKVMI:
    type: OS::Neutron::Subnet
    properties:
      cidr: fd00::/64
      enable_dhcp: true
      ip_version: 6
      ipv6_address_mode: slaac
      ipv6_ra_mode: slaac
      network:
        get_resource: NetworkingNetworkV2MainCXIVTMJYQE
  NetworkingSubnetpoolV2MainORRXJCGSCW:
    type: OS::Neutron::SubnetPool
    properties:
      address_scope: s1
      default_prefixlen: 24
      default_quota: 512
      is_default: false
      max_prefixlen: 28
      min_prefixlen: 20
      name: main
      prefixes:
        - "10.0.0.0/16"
      shared: false
      tags:
        - a
      tenant_id: p1
  NetworkingTrunkV2MainDGGBEIMQJM:
    type: OS::Neutron::Trunk
    properties:
      admin_state_up: true
      description: Main
      name: main
      port:
        get_resource: NetworkingPortV2FullRKSACUVLLT
      sub_ports:
        - port:
            get_resource: NetworkingPortV2BareERNJIVRVCP
          segmentation_id: 10
          segmentation_type: vlan
outputs:
  Addresses:
    value:
      - get_attr:
          - NetworkingFloatingipV2FullGCADGQKTTP
          - floating_ip_address
      - get_attr:
          - NetworkingRouterV2OldMWQTMJDESM
          - external_gateway_info
          - external_fixed_ips
          - 0
          - ip_address
      - get_attr:
          - NetworkingSubnetV2PooledTQBKAFMBCV
          - cidr
