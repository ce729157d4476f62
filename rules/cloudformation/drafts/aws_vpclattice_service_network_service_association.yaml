Version: 1
Draft: true
ResourceType: {From: aws_vpclattice_service_network_service_association, To: AWS::VpcLattice::ServiceNetworkServiceAssociation}
Properties:
  service_identifier: ServiceIdentifier
  service_network_identifier: ServiceNetworkIdentifier
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  status: Status
