Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_event_rule, To: AWS::Events::Rule}
Properties:
  description: Description
  event_bus_name: EventBusName
  event_pattern: {To: EventPattern, Handler: json_load}
  name: Name
  role_arn: RoleArn
  schedule_expression: ScheduleExpression
  state: State
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: force_destroy, is_enabled, name_prefix
