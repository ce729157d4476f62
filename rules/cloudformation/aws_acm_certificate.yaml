Version: 1
ResourceType: {From: aws_acm_certificate, To: AWS::CertificateManager::Certificate}
Properties:
  domain_name: DomainName
  subject_alternative_names: {To: SubjectAlternativeNames, Rewritten: true}
  validation_method: ValidationMethod
  validation_option: {To: DomainValidationOptions, Type: List, Schema: {domain_name: DomainName, validation_domain: ValidationDomain}}
  certificate_authority_arn: CertificateAuthorityArn
  key_algorithm: KeyAlgorithm
  options: {Type: Map, Schema: {certificate_transparency_logging_preference: CertificateTransparencyLoggingPreference, export: CertificateExport}}
  early_renewal_duration: {Unsupported: Terraform itself renews the certificate early and a stack does not}
  tags: {To: Tags, Handler: tags_dict_to_list}
Cases:
  - When: given(self.private_key) || given(self.certificate_body)
    Unsupported: CloudFormation cannot import a certificate
Checks:
  - When: try(survey.some_records, false)
    Code: differs
    Warning: >-
      CloudFormation writes the validation records itself, with a TTL of its own. Their zone must be public and in this account, and the
      stack waits until the certificate is issued. They outlive the stack, and a zone that still holds them cannot be deleted
  - When: '!given(self.certificate_authority_arn) && !try(survey.all_records, false)'
    Warning: the stack waits until the certificate is validated; add the DNS record that the stack's events show, unless the zone has it, or answer the email
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
  status: {Value: '"ISSUED"'}
  type: {Value: 'given(self.certificate_authority_arn) ? "PRIVATE" : "AMAZON_ISSUED"'}
  subject_alternative_names: {Value: 'toset(concat([self.domain_name], tolist(self.subject_alternative_names)))'}
  domain_validation_options: {Value: 'unsupported("CloudFormation does not tell the validation records of a certificate; it can only make them itself, in place of an aws_route53_record that has exactly their name, type and value, and no routing policy, in one public zone of the same account")'}
Checked:
  Against: requests
  Differences:
    - ReadBack: [key_algorithm=EC_prime256v1, validation_method=EMAIL]
      Reason: the emulator gives every certificate an RSA key and validation by DNS
    - ReadBack: [status=ISSUED]
      Reason: a stack waits until the certificate is issued, and the report says so
