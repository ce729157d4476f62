Version: 1
ResourceType: {From: aws_vpclattice_service_network_vpc_association, To: AWS::VpcLattice::ServiceNetworkVpcAssociation}
Properties:
  dns_options:
    To: DnsOptions
    Type: Map
    Schema:
      private_dns_preference: PrivateDnsPreference
      private_dns_specified_domains: PrivateDnsSpecifiedDomains
  private_dns_enabled: PrivateDnsEnabled
  security_group_ids: SecurityGroupIds
  service_network_identifier: ServiceNetworkIdentifier
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_identifier: VpcIdentifier
Attributes:
  id: Id
  arn: Arn
  status: Status
