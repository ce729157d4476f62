Version: 1
Draft: true
ResourceType: {From: aws_route53_resolver_firewall_rule_group_association, To: AWS::Route53Resolver::FirewallRuleGroupAssociation}
Properties:
  firewall_rule_group_id: FirewallRuleGroupId
  mutation_protection: MutationProtection
  name: Name
  priority: Priority
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
Attributes:
  arn: Arn
  id: {Value: ref()}
