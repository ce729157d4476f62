Version: 1
Draft: true
ResourceType: {From: aws_api_gateway_domain_name, To: AWS::ApiGateway::DomainName}
Properties:
  certificate_arn: CertificateArn
  domain_name: DomainName
  endpoint_access_mode: EndpointAccessMode
  endpoint_configuration:
    To: EndpointConfiguration
    Type: Map
    Schema:
      ip_address_type: IpAddressType
      types: Types
  mutual_tls_authentication:
    To: MutualTlsAuthentication
    Type: Map
    Schema:
      truststore_uri: TruststoreUri
      truststore_version: TruststoreVersion
  ownership_verification_certificate_arn: OwnershipVerificationCertificateArn
  regional_certificate_arn: RegionalCertificateArn
  routing_mode: RoutingMode
  security_policy: SecurityPolicy
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: DomainNameArn
  regional_domain_name: RegionalDomainName
# Unmapped: certificate_body, certificate_chain, certificate_name, certificate_private_key, policy, regional_certificate_name
