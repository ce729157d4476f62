Version: 1
ResourceType: {From: aws_autoscaling_schedule, To: AWS::AutoScaling::ScheduledAction}
Properties:
  scheduled_action_name: {Rewritten: true, Unsupported: 'CloudFormation names a scheduled action itself, and references to the name follow'}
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
Cases:
  # Only the service's own API takes the name.
  - When: helpers
    To: Custom::ScheduledAction
    Helper:
      Kind: call
      Allow:
        - Actions: [autoscaling:PutScheduledUpdateGroupAction, autoscaling:DeleteScheduledAction]
          On: '"arn:${partition}:autoscaling:${region}:${account}:autoScalingGroup:*:autoScalingGroupName/${self.autoscaling_group_name}"'
    Constants:
      Service: autoscaling
      Create: {Action: PutScheduledUpdateGroupAction, OwnProperties: true}
      Delete: {Action: DeleteScheduledAction, OwnProperties: true, Ignore: [ValidationError]}
    Properties:
      scheduled_action_name: {To: ScheduledActionName}
    Set:
      Identity: '[self.autoscaling_group_name, self.scheduled_action_name]'
    Attributes:
      id: {Value: self.scheduled_action_name}
      scheduled_action_name: {Value: self.scheduled_action_name}
Checked: source
