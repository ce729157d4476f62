Version: 1
Draft: true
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
      dns_resource:
        To: DnsResource
        Type: Map
        Schema:
          domain_name: DomainName
          ip_address_type: IpAddressType
  resource_configuration_group_id: ResourceConfigurationGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: ResourceConfigurationType
Attributes:
  arn: Arn
# Unmapped: allow_association_to_shareable_service_network, protocol, resource_configuration_definition.arn_resource, resource_configuration_definition.ip_resource, resource_gateway_identifier
