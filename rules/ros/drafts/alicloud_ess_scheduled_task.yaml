Version: 1
Draft: true
ResourceType: {From: alicloud_ess_scheduled_task, To: ALIYUN::ESS::ScheduledTask}
Properties:
  description: Description
  desired_capacity: DesiredCapacity
  launch_expiration_time: {To: LaunchExpirationTime, Default: 600}
  launch_time: LaunchTime
  max_value: MaxValue
  min_value: MinValue
  recurrence_end_time: RecurrenceEndTime
  recurrence_type: RecurrenceType
  recurrence_value: RecurrenceValue
  scaling_group_id: ScalingGroupId
  scheduled_action: ScheduledAction
  scheduled_task_name: ScheduledTaskName
  task_enabled: {To: TaskEnabled, Default: true}
Attributes:
  id: ScheduledTaskId
