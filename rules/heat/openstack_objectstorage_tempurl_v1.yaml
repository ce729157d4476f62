Version: 1
ResourceType: {From: openstack_objectstorage_tempurl_v1}
Unsupported: Heat cannot sign a URL for an object of your choice
