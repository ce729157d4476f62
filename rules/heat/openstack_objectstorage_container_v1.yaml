Version: 1
ResourceType: {From: openstack_objectstorage_container_v1, To: OS::Swift::Container}
Properties:
  name: name
  container_read: X-Container-Read
  container_write: X-Container-Write
  metadata: X-Container-Meta
  force_destroy: PurgeOnDelete
  versioning: {Only: [false], Harmless: a container keeps no versions unless asked}
  container_sync_key: {Secret: true, Unsupported: Heat cannot set up container synchronization}
Attributes:
  id: {Value: ref()}
