Version: 1
Draft: true
ResourceType: {From: aws_route53_resolver_config, To: AWS::Route53Resolver::ResolverConfig}
Properties:
  autodefined_reverse_flag: AutodefinedReverseFlag
  resource_id: ResourceId
Attributes:
  id: {Value: 'att("Id")'}
  owner_id: OwnerId
