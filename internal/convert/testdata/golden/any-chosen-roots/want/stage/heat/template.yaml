heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
resources:
  NetworkingNetworkV2StageICOLKJCAUT:
    type: OS::Neutron::Net
    properties:
      name: stage
