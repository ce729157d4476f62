heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
parameters:
  Dns:
    type: comma_delimited_list
    default:
      - "192.0.2.53"
resources:
  NestedStack1:
    type: stack-1.yaml
    properties:
      Dns:
        list_join:
          - ","
          - get_param: Dns
  NestedStack2:
    type: stack-2.yaml
    properties:
      Dns:
        list_join:
          - ","
          - get_param: Dns
      NetworkingNetworkV2AppXOZFDKLQCK:
        get_attr:
          - NestedStack1
          - NetworkingNetworkV2AppXOZFDKLQCK
outputs:
  LastSubnet:
    value:
      get_attr:
        - NestedStack2
        - NetworkingSubnetV2Tier2UWBKYJEGOD
