heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
resources:
  ObjectstorageContainerV1SiteVSGQMJMABR:
    type: OS::Swift::Container
    properties:
      PurgeOnDelete: true
      X-Container-Meta:
        Web-Index: index.html
      X-Container-Read: ".r:*"
      X-Container-Write: p1:u1
      name: site
outputs:
  Id:
    value:
      get_resource: ObjectstorageContainerV1SiteVSGQMJMABR
