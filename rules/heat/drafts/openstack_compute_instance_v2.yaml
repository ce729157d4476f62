Version: 1
Draft: true
ResourceType: {From: openstack_compute_instance_v2, To: OS::Nova::Server}
Properties:
  admin_pass: admin_pass
  availability_zone: availability_zone
  config_drive: config_drive
  flavor_id: flavor
  image_id: image
  metadata: metadata
  name: name
  network:
    To: networks
    Type: List
    Schema:
      port: port
      uuid: uuid
  security_groups: security_groups
  tags: tags
Attributes:
  id: {Value: ref()}
# Unmapped: availability_zone_hints, block_device, flavor_name, force_delete, hypervisor_hostname, image_name, key_pair, network.access_network, network.fixed_ip_v4, network.fixed_ip_v6, network.name, network_mode, personality, power_state, region, scheduler_hints, stop_before_destroy, user_data, vendor_options
