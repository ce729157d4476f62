Version: 1
Draft: true
ResourceType: {From: openstack_sharedfilesystem_sharenetwork_v2, To: OS::Manila::ShareNetwork}
Properties:
  description: description
  name: name
  neutron_subnet_id: neutron_subnet
  security_service_ids: security_services
Attributes:
  cidr: cidr
  id: {Value: ref()}
  ip_version: ip_version
  network_type: network_type
  segmentation_id: segmentation_id
# Unmapped: neutron_net_id, region
