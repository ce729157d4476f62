Version: 1
ResourceType: {From: openstack_blockstorage_volume_v3, To: OS::Cinder::Volume}
Properties:
  name: name
  description: description
  size: size
  availability_zone: availability_zone
  volume_type: volume_type
  metadata: metadata
  image_id: image
  snapshot_id: snapshot_id
  source_vol_id: source_volid
  scheduler_hints:
    To: scheduler_hints
    Type: Map
    Schema: {different_host: different_host, same_host: same_host, local_to_instance: local_to_instance, query: query, additional_properties: {To: __single_to_multi_handler__}}
  backup_id: {Unsupported: 'Heat restores a backup without the size, type and zone that are given here'}
  multiattach: {Only: [false], Harmless: a volume has one attachment unless its type allows more}
  enable_online_resize: {Harmless: it changes only how the provider resizes the volume later}
  volume_retype_policy: {Harmless: it changes only how the provider retypes the volume later}
Attributes:
  id: {Value: ref()}
  name: display_name
  availability_zone: availability_zone
  volume_type: volume_type
