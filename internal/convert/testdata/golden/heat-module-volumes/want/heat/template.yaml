heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
parameters:
  ServerId:
    type: string
  Size:
    type: number
    default: 50
resources:
  Disk0BlockstorageVolumeV3ThisIDHXULDAER:
    type: OS::Cinder::Volume
    deletion_policy: Retain
    properties:
      name: data-0
      size:
        get_param: Size
  Disk0ComputeVolumeAttachV2ThisQEEFFYGMVB:
    type: OS::Cinder::VolumeAttachment
    properties:
      instance_uuid:
        get_param: ServerId
      volume_id:
        get_resource: Disk0BlockstorageVolumeV3ThisIDHXULDAER
  Disk1BlockstorageVolumeV3ThisNRUXAXGJJN:
    type: OS::Cinder::Volume
    deletion_policy: Retain
    properties:
      name: data-1
      size:
        get_param: Size
  Disk1ComputeVolumeAttachV2ThisTCLXNCSFVE:
    type: OS::Cinder::VolumeAttachment
    properties:
      instance_uuid:
        get_param: ServerId
      volume_id:
        get_resource: Disk1BlockstorageVolumeV3ThisNRUXAXGJJN
outputs:
  Volumes:
    value:
      str_replace:
        params:
          ${Disk0BlockstorageVolumeV3ThisIDHXULDAER}:
            get_resource: Disk0BlockstorageVolumeV3ThisIDHXULDAER
          ${Disk1BlockstorageVolumeV3ThisNRUXAXGJJN}:
            get_resource: Disk1BlockstorageVolumeV3ThisNRUXAXGJJN
        template: ${Disk0BlockstorageVolumeV3ThisIDHXULDAER} ${Disk1BlockstorageVolumeV3ThisNRUXAXGJJN}
