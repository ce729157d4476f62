Version: 1
ResourceType: {From: aws_vpclattice_resource_gateway, To: AWS::VpcLattice::ResourceGateway}
Properties:
  ip_address_type: IpAddressType
  ipv4_addresses_per_eni: Ipv4AddressesPerEni
  name: Name
  security_group_ids: SecurityGroupIds
  subnet_ids: SubnetIds
  vpc_id: VpcIdentifier
  resource_config_dns_resolution: {Only: [PUBLIC], Harmless: a gateway resolves names publicly unless asked}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: Id
  arn: Arn
