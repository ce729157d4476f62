Version: 1
Draft: true
ResourceType: {From: aws_cloudfront_distribution_tenant, To: AWS::CloudFront::DistributionTenant}
Properties:
  connection_group_id: ConnectionGroupId
  customizations:
    To: Customizations
    Type: Map
    Schema:
      certificate:
        To: Certificate
        Type: Map
        Schema:
          arn: Arn
      geo_restriction:
        To: GeoRestrictions
        Type: Map
        Schema:
          locations: Locations
          restriction_type: RestrictionType
      web_acl:
        To: WebAcl
        Type: Map
        Schema:
          action: Action
          arn: Arn
  distribution_id: DistributionId
  enabled: {To: Enabled, Default: true}
  managed_certificate_request:
    To: ManagedCertificateRequest
    Type: Map
    Schema:
      certificate_transparency_logging_preference: CertificateTransparencyLoggingPreference
      primary_domain_name: PrimaryDomainName
      validation_token_host: ValidationTokenHost
  name: Name
  parameter:
    To: Parameters
    Type: List
    Schema:
      name: Name
      value: Value
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  etag: ETag
  status: Status
# Unmapped: domain, wait_for_deployment
