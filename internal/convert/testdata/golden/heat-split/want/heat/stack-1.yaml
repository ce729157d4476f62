heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
parameters:
  Dns:
    type: comma_delimited_list
resources:
  NetworkingNetworkV2AppXOZFDKLQCK:
    type: OS::Neutron::Net
    properties:
      name: app
  NetworkingSubnetV2Tier0PWORWNFTNJ:
    type: OS::Neutron::Subnet
    properties:
      cidr: "10.5.0.0/24"
      dns_nameservers:
        get_param: Dns
      enable_dhcp: true
      ip_version: 4
      network:
        get_resource: NetworkingNetworkV2AppXOZFDKLQCK
outputs:
  NetworkingNetworkV2AppXOZFDKLQCK:
    value:
      get_resource: NetworkingNetworkV2AppXOZFDKLQCK
