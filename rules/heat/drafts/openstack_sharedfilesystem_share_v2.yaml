Version: 1
Draft: true
ResourceType: {From: openstack_sharedfilesystem_share_v2, To: OS::Manila::Share}
Properties:
  description: description
  is_public: is_public
  metadata: metadata
  name: name
  share_network_id: share_network
  share_type: share_type
  size: size
  snapshot_id: snapshot
Attributes:
  availability_zone: availability_zone
  host: host
  id: {Value: ref()}
  project_id: project_id
  share_server_id: share_server_id
# Unmapped: availability_zone, region, share_proto
