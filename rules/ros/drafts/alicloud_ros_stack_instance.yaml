Version: 1
Draft: true
ResourceType: {From: alicloud_ros_stack_instance, To: ALIYUN::ROS::StackInstances}
Properties:
  operation_description: OperationDescription
  retain_stacks: RetainStacks
  stack_group_name: StackGroupName
  timeout_in_minutes: TimeoutInMinutes
# Unmapped: operation_preferences, parameter_overrides, stack_instance_account_id, stack_instance_region_id
