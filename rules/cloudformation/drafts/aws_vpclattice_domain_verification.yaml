Version: 1
Draft: true
ResourceType: {From: aws_vpclattice_domain_verification, To: AWS::VpcLattice::DomainVerification}
Properties:
  domain_name: DomainName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  status: Status
