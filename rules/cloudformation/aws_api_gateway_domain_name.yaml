Version: 1
ResourceType: {From: aws_api_gateway_domain_name, To: AWS::ApiGateway::DomainName}
Properties:
  domain_name: DomainName
  certificate_arn: CertificateArn
  regional_certificate_arn: RegionalCertificateArn
  ownership_verification_certificate_arn: OwnershipVerificationCertificateArn
  security_policy: SecurityPolicy
  routing_mode: RoutingMode
  endpoint_access_mode: EndpointAccessMode
  endpoint_configuration:
    To: EndpointConfiguration
    Type: Map
    Schema:
      types: {To: Types, Only: [EDGE, REGIONAL]}
      ip_address_type: IpAddressType
  mutual_tls_authentication:
    To: MutualTlsAuthentication
    Type: Map
    Schema:
      truststore_uri: TruststoreUri
      truststore_version: TruststoreVersion
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:apigateway:${region}::/domainnames/${ref()}"'}
  cloudfront_domain_name: DistributionDomainName
  cloudfront_zone_id: DistributionHostedZoneId
  regional_domain_name: RegionalDomainName
  regional_zone_id: RegionalHostedZoneId
Checked: {Against: requests}
