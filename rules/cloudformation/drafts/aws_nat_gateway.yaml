Version: 1
Draft: true
ResourceType: {From: aws_nat_gateway, To: AWS::EC2::NatGateway}
Properties:
  allocation_id: AllocationId
  availability_mode: AvailabilityMode
  availability_zone_address:
    To: AvailabilityZoneAddresses
    Type: List
    Schema:
      allocation_ids: AllocationIds
      availability_zone: AvailabilityZone
      availability_zone_id: AvailabilityZoneId
  connectivity_type: ConnectivityType
  secondary_allocation_ids: SecondaryAllocationIds
  secondary_private_ip_address_count: SecondaryPrivateIpAddressCount
  secondary_private_ip_addresses: SecondaryPrivateIpAddresses
  subnet_id: SubnetId
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
Attributes:
  auto_provision_zones: AutoProvisionZones
  auto_scaling_ips: AutoScalingIps
  id: {Value: ref()}
  route_table_id: RouteTableId
# Unmapped: private_ip
