Version: 1
Draft: true
ResourceType: {From: aws_vpclattice_resource_gateway, To: AWS::VpcLattice::ResourceGateway}
Properties:
  ip_address_type: IpAddressType
  ipv4_addresses_per_eni: Ipv4AddressesPerEni
  name: Name
  security_group_ids: SecurityGroupIds
  subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: resource_config_dns_resolution, vpc_id
