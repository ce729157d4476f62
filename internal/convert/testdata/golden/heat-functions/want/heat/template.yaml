heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
resources:
  NetworkingFloatingipV2DoorFKKUUKMNRS:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network: public
outputs:
  Document:
    value:
      str_replace:
        params:
          ${NetworkingFloatingipV2DoorFKKUUKMNRSFloatingIpAddress}:
            get_attr:
              - NetworkingFloatingipV2DoorFKKUUKMNRS
              - floating_ip_address
        template: '{"host":"${NetworkingFloatingipV2DoorFKKUUKMNRSFloatingIpAddress}","port":8443}'
  LastOctet:
    value:
      str_split:
        - "."
        - get_attr:
            - NetworkingFloatingipV2DoorFKKUUKMNRS
            - floating_ip_address
        - 3
  Url:
    value:
      str_replace:
        params:
          ${NetworkingFloatingipV2DoorFKKUUKMNRSFloatingIpAddress}:
            get_attr:
              - NetworkingFloatingipV2DoorFKKUUKMNRS
              - floating_ip_address
        template: https://${NetworkingFloatingipV2DoorFKKUUKMNRSFloatingIpAddress}:8443/
