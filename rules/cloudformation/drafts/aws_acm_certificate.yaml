Version: 1
Draft: true
ResourceType: {From: aws_acm_certificate, To: AWS::CertificateManager::Certificate}
Properties:
  certificate_authority_arn: CertificateAuthorityArn
  domain_name: DomainName
  key_algorithm: KeyAlgorithm
  subject_alternative_names: SubjectAlternativeNames
  tags: {To: Tags, Handler: tags_dict_to_list}
  validation_method: ValidationMethod
# Unmapped: certificate_body, certificate_chain, early_renewal_duration, options, private_key, validation_option
