Version: 1
Draft: true
ResourceType: {From: alicloud_vpc_dhcp_options_set, To: ALIYUN::VPC::DhcpOptionsSet}
Properties:
  dhcp_options_set_description: DhcpOptionsSetDescription
  dhcp_options_set_name: DhcpOptionsSetName
  domain_name: DomainName
Attributes:
  id: DhcpOptionsSetId
# Unmapped: associate_vpcs, domain_name_servers, dry_run, ipv6_lease_time, lease_time, resource_group_id, tags
