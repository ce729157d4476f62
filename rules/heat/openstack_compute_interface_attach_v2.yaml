Version: 1
ResourceType: {From: openstack_compute_interface_attach_v2}
Unsupported: Heat attaches interfaces only as a part of the server; write this one as a network block of the instance
