Version: 1
ResourceType: {From: aws_vpclattice_service, To: AWS::VpcLattice::Service}
Properties:
  auth_type: AuthType
  certificate_arn: CertificateArn
  custom_domain_name: CustomDomainName
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: Id
  arn: Arn
  status: Status
  dns_entry: {Value: '[{domain_name = att("DnsEntry.DomainName"), hosted_zone_id = att("DnsEntry.HostedZoneId")}]'}
