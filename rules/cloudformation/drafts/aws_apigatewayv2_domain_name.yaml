Version: 1
Draft: true
ResourceType: {From: aws_apigatewayv2_domain_name, To: AWS::ApiGatewayV2::DomainName}
Properties:
  domain_name: DomainName
  domain_name_configuration:
    To: DomainNameConfigurations
    Type: List
    Schema:
      certificate_arn: CertificateArn
      endpoint_type: EndpointType
      ip_address_type: IpAddressType
      ownership_verification_certificate_arn: OwnershipVerificationCertificateArn
      security_policy: SecurityPolicy
  mutual_tls_authentication:
    To: MutualTlsAuthentication
    Type: Map
    Schema:
      truststore_uri: TruststoreUri
      truststore_version: TruststoreVersion
  routing_mode: RoutingMode
  tags: Tags
Attributes:
  arn: DomainNameArn
