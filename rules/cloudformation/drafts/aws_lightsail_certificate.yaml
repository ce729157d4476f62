Version: 1
Draft: true
ResourceType: {From: aws_lightsail_certificate, To: AWS::Lightsail::Certificate}
Properties:
  domain_name: DomainName
  name: CertificateName
  subject_alternative_names: SubjectAlternativeNames
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: CertificateArn
  id: {Value: ref()}
