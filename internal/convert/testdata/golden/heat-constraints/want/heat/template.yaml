heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
parameters:
  NetworkingNetworkV2SharedId:
    type: string
    description: The id of openstack_networking_network_v2.shared, which exists already
resources:
  NetworkingSubnetV2AppNGKFQQWWRS:
    type: OS::Neutron::Subnet
    properties:
      cidr: "10.5.0.0/24"
      dns_nameservers:
        - "192.0.2.53"
        - "192.0.2.54"
      enable_dhcp: true
      ip_version: 4
      network:
        get_param: NetworkingNetworkV2SharedId
