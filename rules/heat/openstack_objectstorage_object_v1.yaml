Version: 1
ResourceType: {From: openstack_objectstorage_object_v1}
Unsupported: Heat has no resource for an object; upload it after deployment
