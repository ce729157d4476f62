Version: 1
ResourceType: {From: openstack_compute_volume_attach_v2, To: OS::Cinder::VolumeAttachment}
Properties:
  instance_id: instance_uuid
  volume_id: volume_id
  device: mountpoint
  multiattach: {Harmless: it only chooses the version of the API; the volume's type allows several attachments}
  vendor_options: {Harmless: they change only what the provider waits for}
Attributes:
  id: {Value: '"${self.instance_id}/${ref()}"'}
