Version: 1
Draft: true
ResourceType: {From: aws_route53_resolver_firewall_domain_list, To: AWS::Route53Resolver::FirewallDomainList}
Properties:
  domains: Domains
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
