Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_composite_alarm, To: AWS::CloudWatch::CompositeAlarm}
Properties:
  actions_enabled: ActionsEnabled
  alarm_actions: AlarmActions
  alarm_description: AlarmDescription
  alarm_name: AlarmName
  alarm_rule: AlarmRule
  insufficient_data_actions: InsufficientDataActions
  ok_actions: OKActions
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: actions_suppressor
