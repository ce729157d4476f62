Version: 1
Draft: true
ResourceType: {From: aws_iot_ca_certificate, To: AWS::IoT::CACertificate}
Properties:
  ca_certificate_pem: CACertificatePem
  certificate_mode: CertificateMode
  registration_config:
    To: RegistrationConfig
    Type: Map
    Schema:
      role_arn: RoleArn
      template_body: TemplateBody
      template_name: TemplateName
  tags: {To: Tags, Handler: tags_dict_to_list}
  verification_certificate_pem: VerificationCertificatePem
Attributes:
  arn: Arn
# Unmapped: active, allow_auto_registration
