Version: 1
Draft: true
ResourceType: {From: openstack_blockstorage_volume_type_v3, To: OS::Cinder::VolumeType}
Properties:
  description: description
  is_public: is_public
  name: name
Attributes:
  id: {Value: ref()}
# Unmapped: extra_specs, region
