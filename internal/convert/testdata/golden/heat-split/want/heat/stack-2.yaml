heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
parameters:
  Dns:
    type: comma_delimited_list
  NetworkingNetworkV2AppXOZFDKLQCK:
    type: string
resources:
  NetworkingSubnetV2Tier1DGAYBEBFNV:
    type: OS::Neutron::Subnet
    properties:
      cidr: "10.5.1.0/24"
      dns_nameservers:
        get_param: Dns
      enable_dhcp: true
      ip_version: 4
      network:
        get_param: NetworkingNetworkV2AppXOZFDKLQCK
  NetworkingSubnetV2Tier2UWBKYJEGOD:
    type: OS::Neutron::Subnet
    properties:
      cidr: "10.5.2.0/24"
      dns_nameservers:
        get_param: Dns
      enable_dhcp: true
      ip_version: 4
      network:
        get_param: NetworkingNetworkV2AppXOZFDKLQCK
outputs:
  NetworkingSubnetV2Tier2UWBKYJEGOD:
    value:
      get_resource: NetworkingSubnetV2Tier2UWBKYJEGOD
