Version: 1
Draft: true
ResourceType: {From: alicloud_network_interface, To: ALIYUN::ECS::NetworkInterface}
Properties:
  delete_on_release: DeleteOnRelease
  description: Description
  ipv4_prefix_count: Ipv4PrefixCount
  ipv4_prefixes: Ipv4Prefixes
  ipv6_address_count: Ipv6AddressCount
  ipv6_addresses: Ipv6Addresses
  name: NetworkInterfaceName
  network_interface_name: NetworkInterfaceName
  network_interface_traffic_mode: NetworkInterfaceTrafficMode
  primary_ip_address: PrimaryIpAddress
  private_ip_addresses: PrivateIpAddresses
  queue_number: QueueNumber
  resource_group_id: ResourceGroupId
  secondary_private_ip_address_count: SecondaryPrivateIpAddressCount
  security_group_ids: SecurityGroupIds
  tags: {To: Tags, Handler: tags_dict_to_list}
  vswitch_id: VSwitchId
Attributes:
  id: NetworkInterfaceId
# Unmapped: instance_type, private_ip, private_ips, private_ips_count, security_groups, source_dest_check
