Version: 1
ResourceType: {From: alicloud_ecs_network_interface, To: ALIYUN::ECS::NetworkInterface}
Checked: source
Properties:
  vswitch_id: VSwitchId
  network_interface_name: NetworkInterfaceName
  name: NetworkInterfaceName
  description: Description
  security_group_ids: SecurityGroupIds
  security_groups: SecurityGroupIds
  primary_ip_address: PrimaryIpAddress
  private_ip: PrimaryIpAddress
  private_ip_addresses: PrivateIpAddresses
  private_ips: PrivateIpAddresses
  secondary_private_ip_address_count: {To: SecondaryPrivateIpAddressCount, Value: 'value == 0 ? null : value', Unpinned: it follows from the addresses}
  private_ips_count: {To: SecondaryPrivateIpAddressCount, Value: 'value == 0 ? null : value'}
  ipv4_prefix_count: {To: Ipv4PrefixCount, Unpinned: it follows from the prefixes}
  ipv4_prefixes: Ipv4Prefixes
  ipv6_address_count: {To: Ipv6AddressCount, Unpinned: it follows from the addresses}
  ipv6_addresses: Ipv6Addresses
  network_interface_traffic_mode: NetworkInterfaceTrafficMode
  queue_number: {To: QueueNumber, ZeroIsUnset: true}
  delete_on_release: DeleteOnRelease
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  instance_type: {Only: [Secondary], Harmless: a new interface is a secondary one}
  source_dest_check: {Only: [false], Harmless: the check is off in a new interface}
Attributes:
  id: NetworkInterfaceId
  mac: MacAddress
  primary_ip_address: PrivateIpAddress
  private_ip: PrivateIpAddress
  private_ip_addresses: SecondaryPrivateIpAddresses
  private_ips: SecondaryPrivateIpAddresses
