Version: 1
ResourceType: {From: openstack_compute_instance_v2, To: OS::Nova::Server}
Let:
  has_port: 'anytrue([for n in self.network : given(n.port)])'
  # Heat has no entry for the image on the local disk: that is what `image` means.
  local_image: '[for b in self.block_device : raw(b) if b.source_type == "image" && b.destination_type == "local"]'
  # Heat's mapping has no volume type and no blank volume, so those are volumes of their own.
  own_disks: '{for i, b in self.block_device : i => b if b.destination_type == "volume" && b.source_type != "volume" && (b.source_type == "blank" || given(b.volume_type))}'
  named_image: first(self.image_id, self.image_name)
  boots_from_image: length(self.block_device) == 0 || length(local_image) > 0
  addresses: >-
    [for n in self.network : given(n.fixed_ip_v4) ? n.fixed_ip_v4
    : peer_type(n.port) == "openstack_networking_port_v2" ? peer(n.port, "all_fixed_ips")[0]
    : length(self.network) == 1 ? att("first_address")
    : unsupported("the server has several networks; give this one a port of the stack, or a fixed_ip_v4")]
  access: 'reverse(concat([0], [for i, n in self.network : i if n.access_network]))[0]'
Properties:
  name: name
  key_pair: key_name
  admin_pass: {To: admin_pass, Secret: true}
  config_drive: config_drive
  metadata: metadata
  tags: tags
  user_data: {To: user_data, Value: 'fit_text(plain_text(value), 49149)'} # Nova takes 65,535 bytes of base64
  security_groups: {To: security_groups, Value: 'has_port ? null : value'}
  network_mode: networks.0.allocate_network
  network:
    To: networks
    Type: List
    Schema:
      port: port
      fixed_ip_v4: fixed_ip
      access_network: {Default: false, Harmless: it only chooses the address that access_ip_v4 gives}
    Set: {network: '[first(block.uuid, block.name), null][given(block.port) ? 1 : 0]'}
  block_device:
    Type: List
    Schema:
      boot_index: {Default: 0}
      delete_on_termination: {Default: false}
      multiattach: {Only: [false], Harmless: a volume has one attachment unless asked}
  scheduler_hints:
    To: scheduler_hints
    Type: Map
    Schema: {group: group, different_host: different_host, same_host: same_host, target_cell: target_cell, different_cell: different_cell, additional_properties: {To: __single_to_multi_handler__}}
  power_state: {Default: active, Only: [active], Harmless: a new server runs}
  personality: {Unsupported: 'Heat refuses injected files on any current Nova; write them from user_data'}
  force_delete: {OnDelete: 'Heat deletes the server in the ordinary way, so a cloud that defers deletion keeps it for a while; force-delete it afterwards if it must go at once'}
  stop_before_destroy: {OnDelete: 'Heat does not stop the server before it deletes it; stop it yourself first if it needs a clean shutdown'}
  vendor_options:
    Type: Map
    Schema:
      ignore_resize_confirmation: {Harmless: it changes only what the provider waits for when it resizes the server later}
      detach_ports_before_destroy: {OnDelete: 'the stack may not detach every port before it deletes the server; detach those that must outlive it first'}
Constants:
  user_data_format: RAW
Set:
  flavor: first(self.flavor_id, self.flavor_name)
  availability_zone: first(self.availability_zone, self.availability_zone_hints)
  # The provider ignores the image of a server that boots from a volume, and Heat refuses both.
  image: >-
    given(named_image) ? (boots_from_image ? named_image : null)
    : boots_from_image ? unsupported("the server names no image, and Heat does not take one from OS_IMAGE_ID or OS_IMAGE_NAME") : null
  block_device_mapping_v2: >-
    [for i, b in self.block_device : merge(
    {boot_index = b.boot_index, device_type = b.device_type, disk_bus = b.disk_bus, delete_on_termination = b.delete_on_termination},
    contains(keys(own_disks), tostring(i)) ? {volume_id = ref("disk[${i}]"), delete_on_termination = false}
    : b.destination_type == "volume" ? {({image = "image", volume = "volume_id", snapshot = "snapshot_id"}[b.source_type]) = b.uuid, volume_size = b.volume_size}
    : b.destination_type != "local" || b.source_type != "blank" ? {volume_id = unsupported("Heat takes a block_device whose destination_type is volume, or a blank or image one that is local")}
    : b.guest_format == "swap" ? {swap_size = b.volume_size}
    : {ephemeral_size = b.volume_size, ephemeral_format = b.guest_format})
    if !(b.source_type == "image" && b.destination_type == "local")]
Resources:
  disk:
    Type: OS::Cinder::Volume
    ForEach: own_disks
    Set:
      size: each.value.volume_size
      volume_type: each.value.volume_type
      image: 'each.value.source_type == "image" ? each.value.uuid : null'
      snapshot_id: 'each.value.source_type == "snapshot" ? each.value.uuid : null'
Checks:
  - {When: has_port && given(self.security_groups), Argument: security_groups, Error: 'not carried over: Heat refuses security groups on a server that is given a port. Put them in the security_group_ids of its ports'}
  - {When: length(own_disks) > 0, Argument: block_device, Warning: 'a blank volume, or one with a volume_type, is a resource of its own: it outlives a replaced server and is deleted with the stack, whatever delete_on_termination says'}
  - When: 'anytrue([for b in local_image : length(setsubtract(keys(b), ["source_type", "destination_type", "uuid", "boot_index", "delete_on_termination", "multiattach"])) > 0])'
    Argument: block_device
    Error: 'not carried over: Heat cannot set the size, bus or format of an image on the local disk. Remove them, or boot from a volume'
  - When: 'length(self.network) == 0 ? self.network_mode != "none" : !given(self.network[access].fixed_ip_v4) && peer_type(first(self.network[access].port, self.network[access].uuid)) == ""'
    Argument: network
    Warning: where the template reads this server's IPv4 address it takes the first address; check that if its network also has IPv6
Attributes:
  id: {Value: ref()}
  access_ip_v4: {Value: 'length(self.network) == 0 ? att("first_address") : addresses[access]'}
  network: {Value: '[for i, n in self.network : {for k, v in {fixed_ip_v4 = addresses[i], port = n.port, name = n.name, uuid = first(n.uuid, peer(n.port, "network_id")), mac = peer(n.port, "mac_address")} : k => v if given(v)}]'}
  availability_zone: {Value: 'att("show", "OS-EXT-AZ:availability_zone")'}
  all_metadata: {Value: self.metadata}
  all_tags: tags
