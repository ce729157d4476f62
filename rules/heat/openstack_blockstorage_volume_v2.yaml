Version: 1
ResourceType: {From: openstack_blockstorage_volume_v2}
Like: openstack_blockstorage_volume_v3
