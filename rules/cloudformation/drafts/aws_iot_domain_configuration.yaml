Version: 1
Draft: true
ResourceType: {From: aws_iot_domain_configuration, To: AWS::IoT::DomainConfiguration}
Properties:
  application_protocol: ApplicationProtocol
  authentication_type: AuthenticationType
  authorizer_config:
    To: AuthorizerConfig
    Type: Map
    Schema:
      allow_authorizer_override: AllowAuthorizerOverride
      default_authorizer_name: DefaultAuthorizerName
  domain_name: DomainName
  name: DomainConfigurationName
  server_certificate_arns: ServerCertificateArns
  service_type: ServiceType
  status: DomainConfigurationStatus
  tags: {To: Tags, Handler: tags_dict_to_list}
  tls_config:
    To: TlsConfig
    Type: Map
    Schema:
      security_policy: SecurityPolicy
  validation_certificate_arn: ValidationCertificateArn
Attributes:
  arn: Arn
  domain_type: DomainType
  id: {Value: ref()}
