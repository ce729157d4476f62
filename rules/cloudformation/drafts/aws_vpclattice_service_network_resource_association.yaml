Version: 1
Draft: true
ResourceType: {From: aws_vpclattice_service_network_resource_association, To: AWS::VpcLattice::ServiceNetworkResourceAssociation}
Properties:
  private_dns_enabled: PrivateDnsEnabled
  resource_configuration_identifier: ResourceConfigurationId
  service_network_identifier: ServiceNetworkId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: 'att("Id")'}
