Version: 1
Draft: true
ResourceType: {From: aws_subnet, To: AWS::EC2::Subnet}
Properties:
  assign_ipv6_address_on_creation: AssignIpv6AddressOnCreation
  availability_zone: AvailabilityZone
  availability_zone_id: AvailabilityZoneId
  cidr_block: CidrBlock
  enable_dns64: EnableDns64
  enable_lni_at_device_index: EnableLniAtDeviceIndex
  ipv4_ipam_pool_id: Ipv4IpamPoolId
  ipv4_netmask_length: Ipv4NetmaskLength
  ipv6_cidr_block: Ipv6CidrBlock
  ipv6_ipam_pool_id: Ipv6IpamPoolId
  ipv6_native: Ipv6Native
  ipv6_netmask_length: Ipv6NetmaskLength
  map_public_ip_on_launch: MapPublicIpOnLaunch
  outpost_arn: OutpostArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
Attributes:
  availability_zone: AvailabilityZone
  availability_zone_id: AvailabilityZoneId
  cidr_block: CidrBlock
  id: {Value: ref()}
# Unmapped: customer_owned_ipv4_pool, enable_resource_name_dns_a_record_on_launch, enable_resource_name_dns_aaaa_record_on_launch, map_customer_owned_ip_on_launch, private_dns_hostname_type_on_launch
