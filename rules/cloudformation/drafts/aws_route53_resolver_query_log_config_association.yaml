Version: 1
Draft: true
ResourceType: {From: aws_route53_resolver_query_log_config_association, To: AWS::Route53Resolver::ResolverQueryLoggingConfigAssociation}
Properties:
  resolver_query_log_config_id: ResolverQueryLogConfigId
  resource_id: ResourceId
Attributes:
  id: {Value: ref()}
