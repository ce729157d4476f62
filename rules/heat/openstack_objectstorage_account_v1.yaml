Version: 1
ResourceType: {From: openstack_objectstorage_account_v1}
Unsupported: Heat has no resource for an object storage account
