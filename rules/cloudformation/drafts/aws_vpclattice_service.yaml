Version: 1
Draft: true
ResourceType: {From: aws_vpclattice_service, To: AWS::VpcLattice::Service}
Properties:
  auth_type: AuthType
  certificate_arn: CertificateArn
  custom_domain_name: CustomDomainName
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  status: Status
