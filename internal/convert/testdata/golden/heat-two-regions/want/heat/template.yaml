heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
parameters:
  NetworkingFloatingipV2DoorAddress:
    type: string
    description: The output for openstack_networking_floatingip_v2.door.address of heat-two/template.yaml
resources:
  DnsRecordsetV2DoorJEIJSCGGHL:
    type: OS::Designate::RecordSet
    properties:
      name: door.example.com.
      records:
        - get_param: NetworkingFloatingipV2DoorAddress
      type: A
      zone:
        get_resource: DnsZoneV2MainIUMEEMIHBM
  DnsZoneV2MainIUMEEMIHBM:
    type: OS::Designate::Zone
    properties:
      email: hostmaster@example.com
      name: example.com.
