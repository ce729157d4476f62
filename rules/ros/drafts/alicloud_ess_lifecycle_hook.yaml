Version: 1
Draft: true
ResourceType: {From: alicloud_ess_lifecycle_hook, To: ALIYUN::ESS::LifecycleHook}
Properties:
  default_result: {To: DefaultResult, Default: CONTINUE}
  heartbeat_timeout: {To: HeartbeatTimeout, Default: 600}
  lifecycle_transition: LifecycleTransition
  name: LifecycleHookName
  notification_arn: NotificationArn
  notification_metadata: NotificationMetadata
  scaling_group_id: ScalingGroupId
