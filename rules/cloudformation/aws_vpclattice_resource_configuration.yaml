Version: 1
ResourceType: {From: aws_vpclattice_resource_configuration, To: AWS::VpcLattice::ResourceConfiguration}
Properties:
  custom_domain_name: CustomDomainName
  domain_verification_id: DomainVerificationId
  name: Name
  port_ranges: PortRanges
  resource_configuration_definition:
    To: ResourceConfigurationDefinition
    Type: Map
    Schema:
      arn_resource: {Type: Map, Schema: {arn: ArnResource}}
      ip_resource: {Type: Map, Schema: {ip_address: IpResource}}
      dns_resource:
        To: DnsResource
        Type: Map
        Schema:
          domain_name: DomainName
          ip_address_type: IpAddressType
  resource_configuration_group_id: ResourceConfigurationGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: {To: ResourceConfigurationType, Default: SINGLE}
  protocol: ProtocolType
  resource_gateway_identifier: ResourceGatewayId
  allow_association_to_shareable_service_network: AllowAssociationToSharableServiceNetwork
Attributes:
  id: Id
  arn: Arn
