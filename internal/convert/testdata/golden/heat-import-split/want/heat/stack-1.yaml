heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
resources:
  NetworkingNetworkV2AppXOZFDKLQCK:
    type: OS::Neutron::Net
    external_id: "5b1e0c52-7d0a-4c0e-9a41-2f6d8e3b7a10"
    properties:
      name: app
  NetworkingSubnetV2Tier0PWORWNFTNJ:
    type: OS::Neutron::Subnet
    external_id: "8c2f4d61-3e9b-4a57-b0c8-6a1d9e7f2000"
    properties:
      cidr: "10.5.0.0/24"
      enable_dhcp: true
      ip_version: 4
      network:
        get_resource: NetworkingNetworkV2AppXOZFDKLQCK
outputs:
  NetworkingNetworkV2AppXOZFDKLQCK:
    value:
      get_resource: NetworkingNetworkV2AppXOZFDKLQCK
