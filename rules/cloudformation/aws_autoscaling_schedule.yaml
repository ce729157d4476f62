Version: 1
ResourceType: {From: aws_autoscaling_schedule, To: AWS::AutoScaling::ScheduledAction}
Properties:
  scheduled_action_name:
    Rewritten: true
    Harmless: it only labels the action within its group, and references follow the new name
    Warning: CloudFormation names this action itself; change whatever spells the name out instead of referring to it
  autoscaling_group_name: AutoScalingGroupName
  recurrence: Recurrence
  start_time: StartTime
  end_time: EndTime
  time_zone: TimeZone
  # The provider sends 0 for a size that is not set, and nothing for -1.
  min_size: {To: MinSize, Default: 0, Value: 'value == -1 ? null : value'}
  max_size: {To: MaxSize, Default: 0, Value: 'value == -1 ? null : value'}
  desired_capacity: {To: DesiredCapacity, Default: 0, Value: 'value == -1 ? null : value'}
Attributes:
  id: ScheduledActionName
  scheduled_action_name: ScheduledActionName
Checked: source
