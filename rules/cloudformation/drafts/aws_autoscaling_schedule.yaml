Version: 1
Draft: true
ResourceType: {From: aws_autoscaling_schedule, To: AWS::AutoScaling::ScheduledAction}
Properties:
  autoscaling_group_name: AutoScalingGroupName
  desired_capacity: DesiredCapacity
  end_time: EndTime
  max_size: MaxSize
  min_size: MinSize
  recurrence: Recurrence
  start_time: StartTime
  time_zone: TimeZone
# Unmapped: scheduled_action_name
