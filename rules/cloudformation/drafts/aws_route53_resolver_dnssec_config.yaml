Version: 1
Draft: true
ResourceType: {From: aws_route53_resolver_dnssec_config, To: AWS::Route53Resolver::ResolverDNSSECConfig}
Properties:
  resource_id: ResourceId
Attributes:
  id: {Value: ref()}
  owner_id: OwnerId
  validation_status: ValidationStatus
