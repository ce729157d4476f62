Version: 1
Draft: true
ResourceType: {From: aws_route53_resolver_rule, To: AWS::Route53Resolver::ResolverRule}
Properties:
  domain_name: DomainName
  name: Name
  resolver_endpoint_id: ResolverEndpointId
  rule_type: RuleType
  tags: {To: Tags, Handler: tags_dict_to_list}
  target_ip:
    To: TargetIps
    Type: List
    Schema:
      ip: Ip
      ipv6: Ipv6
      port: Port
      protocol: Protocol
Attributes:
  arn: Arn
  id: {Value: ref()}
