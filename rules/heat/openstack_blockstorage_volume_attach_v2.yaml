Version: 1
ResourceType: {From: openstack_blockstorage_volume_attach_v2}
Unsupported: Heat attaches volumes only to Nova servers; use openstack_compute_volume_attach_v2 for those
