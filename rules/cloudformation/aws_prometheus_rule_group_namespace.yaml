Version: 1
ResourceType: {From: aws_prometheus_rule_group_namespace, To: AWS::APS::RuleGroupsNamespace}
Properties:
  name: Name
  data: Data
  workspace_id: {To: Workspace, Value: '"arn:${partition}:aps:${region}:${account}:workspace/${value}"'}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: Arn
  arn: Arn
