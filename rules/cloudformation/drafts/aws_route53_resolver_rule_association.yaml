Version: 1
Draft: true
ResourceType: {From: aws_route53_resolver_rule_association, To: AWS::Route53Resolver::ResolverRuleAssociation}
Properties:
  name: Name
  resolver_rule_id: ResolverRuleId
  vpc_id: VPCId
Attributes:
  id: {Value: ref()}
