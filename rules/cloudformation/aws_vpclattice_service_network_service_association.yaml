Version: 1
ResourceType: {From: aws_vpclattice_service_network_service_association, To: AWS::VpcLattice::ServiceNetworkServiceAssociation}
Properties:
  service_identifier: ServiceIdentifier
  service_network_identifier: ServiceNetworkIdentifier
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: Id
  arn: Arn
  status: Status
  dns_entry: {Value: '[{domain_name = att("DnsEntry.DomainName"), hosted_zone_id = att("DnsEntry.HostedZoneId")}]'}
