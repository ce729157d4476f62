Version: 1
Draft: true
ResourceType: {From: openstack_compute_volume_attach_v2, To: OS::Cinder::VolumeAttachment}
Properties:
  volume_id: volume_id
# Unmapped: device, instance_id, multiattach, region, tag, vendor_options
