Version: 1
Draft: true
ResourceType: {From: aws_network_interface, To: AWS::EC2::NetworkInterface}
Properties:
  description: Description
  enable_primary_ipv6: EnablePrimaryIpv6
  interface_type: InterfaceType
  ipv4_prefix_count: Ipv4PrefixCount
  ipv6_address_count: Ipv6AddressCount
  ipv6_prefix_count: Ipv6PrefixCount
  source_dest_check: SourceDestCheck
  subnet_id: SubnetId
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: attachment, ena_srd_specification, ipv4_prefixes, ipv6_address_list, ipv6_address_list_enabled, ipv6_addresses, ipv6_prefixes, private_ip, private_ip_list, private_ip_list_enabled, private_ips, private_ips_count, security_groups
