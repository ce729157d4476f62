Version: 1
ResourceType: {From: aws_network_interface, To: AWS::EC2::NetworkInterface}
Properties:
  subnet_id: SubnetId
  description: Description
  security_groups: GroupSet
  source_dest_check: SourceDestCheck
  enable_primary_ipv6: EnablePrimaryIpv6
  ipv4_prefix_count: {To: Ipv4PrefixCount, Unpinned: it follows from the prefixes}
  ipv6_address_count: Ipv6AddressCount
  ipv6_prefix_count: {To: Ipv6PrefixCount, Unpinned: it follows from the prefixes}
  private_ips_count: {To: SecondaryPrivateIpAddressCount, Unpinned: it follows from the addresses}
  interface_type: {To: InterfaceType, Value: 'value == "interface" ? null : value'}
  private_ips: {To: PrivateIpAddress, Value: 'length(value) == 1 ? one(value) : unsupported("a set does not say which address is the primary one; use private_ip_list")'}
  private_ip_list: {To: PrivateIpAddresses, Value: 'self.private_ip_list_enabled == true ? [for i, x in value : {Primary = i == 0, PrivateIpAddress = x}] : unsupported("it has no effect without private_ip_list_enabled")'}
  private_ip_list_enabled: {Harmless: it only says which argument holds the addresses}
  ipv4_prefixes: {To: Ipv4Prefixes, Value: '[for x in value : {Ipv4Prefix = x}]'}
  ipv6_addresses: {To: Ipv6Addresses, Value: '[for x in value : {Ipv6Address = x}]'}
  ipv6_prefixes: {To: Ipv6Prefixes, Value: '[for x in value : {Ipv6Prefix = x}]'}
  tags: {To: Tags, Handler: tags_dict_to_list}
Resources:
  attachment:
    Type: AWS::EC2::NetworkInterfaceAttachment
    ForEach: self.attachment
    Constants: {DeleteOnTermination: false}
    Set: {NetworkInterfaceId: ref(), InstanceId: each.value.instance, DeviceIndex: each.value.device_index}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:network-interface/${ref()}"'}
  owner_id: {Value: account}
  private_ip: PrimaryPrivateIpAddress
