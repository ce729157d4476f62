Version: 1
ResourceType: {From: alicloud_ess_scheduled_task, To: ALIYUN::ESS::ScheduledTask}
Checked: source
Properties:
  scheduled_task_name: ScheduledTaskName
  description: Description
  scheduled_action: ScheduledAction
  scaling_group_id: ScalingGroupId
  min_value: MinValue
  max_value: MaxValue
  desired_capacity: DesiredCapacity
  launch_time: LaunchTime
  launch_expiration_time: {To: LaunchExpirationTime, Default: 600, ZeroIsUnset: true}
  recurrence_type: RecurrenceType
  recurrence_value: RecurrenceValue
  recurrence_end_time: RecurrenceEndTime
  task_enabled: {To: TaskEnabled, Default: true}
Checks:
  # The provider sends false only when it updates the task.
  - When: self.task_enabled == false
    Argument: task_enabled
    Code: differs
    Warning: Terraform makes the task enabled, and disables it only at the next apply; the stack makes it disabled from the start
Attributes:
  id: ScheduledTaskId
