Version: 1
ResourceType: {From: aws_apigatewayv2_domain_name, To: AWS::ApiGatewayV2::DomainName}
Properties:
  domain_name: DomainName
  routing_mode: RoutingMode
  domain_name_configuration:
    To: DomainNameConfigurations
    Type: List
    Schema:
      certificate_arn: CertificateArn
      endpoint_type: EndpointType
      security_policy: SecurityPolicy
      ip_address_type: IpAddressType
      ownership_verification_certificate_arn: OwnershipVerificationCertificateArn
  mutual_tls_authentication:
    To: MutualTlsAuthentication
    Type: Map
    Schema:
      truststore_uri: TruststoreUri
      truststore_version: TruststoreVersion
  tags: Tags
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:apigateway:${region}::/domainnames/${ref()}"'}
  api_mapping_selection_expression: {Value: '"$request.basepath"'}
  domain_name_configuration: {Value: '[{target_domain_name = att("RegionalDomainName"), hosted_zone_id = att("RegionalHostedZoneId")}]'}
Checked: {Against: requests}
