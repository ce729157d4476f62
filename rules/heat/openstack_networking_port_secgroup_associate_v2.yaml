Version: 1
ResourceType: {From: openstack_networking_port_secgroup_associate_v2}
Unsupported: Heat sets security groups only as a part of the port; put them in its security_group_ids
