Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_alarm_mute_rule, To: AWS::CloudWatch::AlarmMuteRule}
Properties:
  description: Description
  expire_date: ExpireDate
  mute_targets:
    To: MuteTargets
    Type: Map
    Schema:
      alarm_names: AlarmNames
  name: Name
  rule:
    To: Rule
    Type: Map
    Schema:
      schedule:
        To: Schedule
        Type: Map
        Schema:
          duration: Duration
          expression: Expression
          timezone: Timezone
  start_date: StartDate
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  last_updated_timestamp: LastUpdatedTimestamp
  mute_type: MuteType
  status: Status
