heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
resources:
  NestedStack1:
    type: stack-1.yaml
  NestedStack2:
    type: stack-2.yaml
    properties:
      NetworkingNetworkV2AppXOZFDKLQCK:
        get_attr:
          - NestedStack1
          - NetworkingNetworkV2AppXOZFDKLQCK
