Version: 1
Draft: true
ResourceType: {From: aws_vpc, To: AWS::EC2::VPC}
Properties:
  cidr_block: CidrBlock
  enable_dns_hostnames: EnableDnsHostnames
  enable_dns_support: EnableDnsSupport
  instance_tenancy: InstanceTenancy
  ipv4_ipam_pool_id: Ipv4IpamPoolId
  ipv4_netmask_length: Ipv4NetmaskLength
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  cidr_block: CidrBlock
  id: {Value: ref()}
# Unmapped: assign_generated_ipv6_cidr_block, enable_network_address_usage_metrics, ipv6_cidr_block, ipv6_cidr_block_network_border_group, ipv6_ipam_pool_id, ipv6_netmask_length
