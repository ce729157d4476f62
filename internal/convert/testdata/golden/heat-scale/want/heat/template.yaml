heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
resources:
  NetworkingNetworkV2AppXOZFDKLQCK:
    type: OS::Neutron::Net
    properties:
      name: app
  NetworkingPortV2Node0IBNTAAROYI:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: NetworkingNetworkV2AppXOZFDKLQCK
  NetworkingPortV2Node1IBNTAAROYI:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: NetworkingNetworkV2AppXOZFDKLQCK
  NetworkingPortV2Node2IBNTAAROYI:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: NetworkingNetworkV2AppXOZFDKLQCK
outputs:
  Ports:
    value:
      - get_resource: NetworkingPortV2Node0IBNTAAROYI
      - get_resource: NetworkingPortV2Node1IBNTAAROYI
      - get_resource: NetworkingPortV2Node2IBNTAAROYI
