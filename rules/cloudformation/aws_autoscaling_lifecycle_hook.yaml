Version: 1
ResourceType: {From: aws_autoscaling_lifecycle_hook, To: AWS::AutoScaling::LifecycleHook}
Properties:
  name: LifecycleHookName
  autoscaling_group_name: AutoScalingGroupName
  lifecycle_transition: LifecycleTransition
  default_result: DefaultResult
  heartbeat_timeout: HeartbeatTimeout
  notification_metadata: NotificationMetadata
  notification_target_arn: NotificationTargetARN
  role_arn: RoleARN
Attributes:
  id: {Value: self.name}
