Version: 1
Draft: true
ResourceType: {From: aws_route53_resolver_firewall_rule_group, To: AWS::Route53Resolver::FirewallRuleGroup}
Properties:
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
  owner_id: OwnerId
  share_status: ShareStatus
