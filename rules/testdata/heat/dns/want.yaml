heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
resources:
  DnsRecordsetV2WwwOQGIXCUKOD:
    type: OS::Designate::RecordSet
    properties:
      description: Web
      name: www.example.com.
      records:
        - "192.0.2.1"
      ttl: 60
      type: A
      zone:
        get_resource: DnsZoneV2MainIUMEEMIHBM
  DnsZoneV2CopyZROJPSASHH:
    type: OS::Designate::Zone
    properties:
      masters:
        - "192.0.2.53"
      name: example.org.
      type: SECONDARY
  DnsZoneV2MainIUMEEMIHBM:
    type: OS::Designate::Zone
    properties:
      description: Main
      email: dns@example.com
      name: example.com.
      ttl: 300
outputs:
  Id:
    value:
      str_replace:
        params:
          ${DnsRecordsetV2WwwOQGIXCUKOD}:
            get_resource: DnsRecordsetV2WwwOQGIXCUKOD
          ${DnsZoneV2MainIUMEEMIHBM}:
            get_resource: DnsZoneV2MainIUMEEMIHBM
        template: ${DnsZoneV2MainIUMEEMIHBM}/${DnsRecordsetV2WwwOQGIXCUKOD}
