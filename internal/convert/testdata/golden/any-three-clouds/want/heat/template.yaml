heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
parameters:
  EipAddressEdgeIpAddress:
    type: string
    description: The output for alicloud_eip_address.edge.ip_address of ros/template.yaml
resources:
  NetworkingNetworkV2LabSCXTACYHJL:
    type: OS::Neutron::Net
    properties:
      name: lab
      value_specs:
        description:
          str_replace:
            params:
              ${EipAddressEdgeIpAddress}:
                get_param: EipAddressEdgeIpAddress
            template: Reached from ${EipAddressEdgeIpAddress}
outputs:
  NetworkingNetworkV2LabId:
    description: "For another stack: openstack_networking_network_v2.lab.id"
    value:
      get_resource: NetworkingNetworkV2LabSCXTACYHJL
