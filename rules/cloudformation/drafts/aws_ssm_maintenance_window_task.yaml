Version: 1
Draft: true
ResourceType: {From: aws_ssm_maintenance_window_task, To: AWS::SSM::MaintenanceWindowTask}
Properties:
  cutoff_behavior: CutoffBehavior
  description: Description
  max_concurrency: MaxConcurrency
  max_errors: MaxErrors
  name: Name
  priority: Priority
  service_role_arn: ServiceRoleArn
  targets:
    To: Targets
    Type: List
    Schema:
      key: Key
      values: Values
  task_arn: TaskArn
  task_type: TaskType
  window_id: WindowId
Attributes:
  id: {Value: ref()}
  window_task_id: WindowTaskId
# Unmapped: task_invocation_parameters
