Version: 1
Draft: true
ResourceType: {From: aws_vpclattice_service_network_resource_association, To: AWS::VpcLattice::ServiceNetworkResourceAssociation}
Properties:
  private_dns_enabled: PrivateDnsEnabled
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: resource_configuration_identifier, service_network_identifier
