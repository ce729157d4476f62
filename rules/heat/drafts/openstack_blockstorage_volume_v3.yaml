Version: 1
Draft: true
ResourceType: {From: openstack_blockstorage_volume_v3, To: OS::Cinder::Volume}
Properties:
  availability_zone: availability_zone
  backup_id: backup_id
  description: description
  image_id: image
  metadata: metadata
  name: name
  size: size
  snapshot_id: snapshot_id
  source_vol_id: source_volid
  volume_type: volume_type
Attributes:
  availability_zone: availability_zone
  id: {Value: ref()}
  volume_type: volume_type
# Unmapped: consistency_group_id, enable_online_resize, region, scheduler_hints, source_replica, volume_retype_policy
