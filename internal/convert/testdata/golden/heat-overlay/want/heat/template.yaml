heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
resources:
  NetworkingNetworkV2AppXOZFDKLQCK:
    type: OS::Neutron::Net
    properties:
      name: app
  probe:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: NetworkingNetworkV2AppXOZFDKLQCK
outputs:
  probe_mac:
    value:
      get_attr:
        - probe
        - mac_address
