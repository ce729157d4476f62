Version: 1
Draft: true
ResourceType: {From: aws_acmpca_certificate, To: AWS::ACMPCA::Certificate}
Properties:
  certificate_authority_arn: CertificateAuthorityArn
  certificate_signing_request: CertificateSigningRequest
  signing_algorithm: SigningAlgorithm
  template_arn: TemplateArn
  validity:
    To: Validity
    Type: Map
    Schema:
      type: Type
      value: Value
Attributes:
  arn: Arn
  certificate: Certificate
  id: {Value: 'att("Arn")'}
# Unmapped: api_passthrough
