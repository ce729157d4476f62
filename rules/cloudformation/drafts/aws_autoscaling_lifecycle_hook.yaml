Version: 1
Draft: true
ResourceType: {From: aws_autoscaling_lifecycle_hook, To: AWS::AutoScaling::LifecycleHook}
Properties:
  autoscaling_group_name: AutoScalingGroupName
  default_result: DefaultResult
  heartbeat_timeout: HeartbeatTimeout
  lifecycle_transition: LifecycleTransition
  name: LifecycleHookName
  notification_metadata: NotificationMetadata
  notification_target_arn: NotificationTargetARN
  role_arn: RoleARN
