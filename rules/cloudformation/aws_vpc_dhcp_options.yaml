Version: 1
ResourceType: {From: aws_vpc_dhcp_options, To: AWS::EC2::DHCPOptions}
Properties:
  domain_name: DomainName
  domain_name_servers: DomainNameServers
  ipv6_address_preferred_lease_time: Ipv6AddressPreferredLeaseTime
  netbios_name_servers: NetbiosNameServers
  netbios_node_type: NetbiosNodeType
  ntp_servers: NtpServers
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:dhcp-options/${ref()}"'}
  owner_id: {Value: account}
