heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
parameters:
  NetworkingNetworkV2AppXOZFDKLQCK:
    type: string
resources:
  NetworkingSubnetV2Tier1DGAYBEBFNV:
    type: OS::Neutron::Subnet
    external_id: "8c2f4d61-3e9b-4a57-b0c8-6a1d9e7f2001"
    properties:
      cidr: "10.5.1.0/24"
      enable_dhcp: true
      ip_version: 4
      network:
        get_param: NetworkingNetworkV2AppXOZFDKLQCK
  NetworkingSubnetV2Tier2UWBKYJEGOD:
    type: OS::Neutron::Subnet
    external_id: "8c2f4d61-3e9b-4a57-b0c8-6a1d9e7f2002"
    properties:
      cidr: "10.5.2.0/24"
      enable_dhcp: true
      ip_version: 4
      network:
        get_param: NetworkingNetworkV2AppXOZFDKLQCK
