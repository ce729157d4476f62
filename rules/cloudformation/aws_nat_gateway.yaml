Version: 1
ResourceType: {From: aws_nat_gateway, To: AWS::EC2::NatGateway}
Properties:
  allocation_id: AllocationId
  subnet_id: SubnetId
  vpc_id: VpcId
  availability_mode: AvailabilityMode
  private_ip: PrivateIpAddress
  secondary_allocation_ids: SecondaryAllocationIds
  secondary_private_ip_address_count: SecondaryPrivateIpAddressCount
  secondary_private_ip_addresses: SecondaryPrivateIpAddresses
  connectivity_type: {To: ConnectivityType, Default: public}
  availability_zone_address: {To: AvailabilityZoneAddresses, Type: List, Schema: {allocation_ids: AllocationIds, availability_zone: AvailabilityZone, availability_zone_id: AvailabilityZoneId}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  network_interface_id: EniId
  route_table_id: RouteTableId
  auto_provision_zones: AutoProvisionZones
  auto_scaling_ips: AutoScalingIps
  public_ip: {Value: 'first(peer(self.allocation_id, "public_ip"), unsupported("CloudFormation does not tell the address of a NAT gateway; read it from the aws_eip"))'}
