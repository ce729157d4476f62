Version: 1
ResourceType: {From: aws_batch_job_queue, To: AWS::Batch::JobQueue}
Properties:
  name: JobQueueName
  priority: Priority
  state: State
  scheduling_policy_arn: SchedulingPolicyArn
  compute_environment_order: {To: ComputeEnvironmentOrder, Type: List, Schema: {compute_environment: ComputeEnvironment, order: Order}}
  job_state_time_limit_action:
    To: JobStateTimeLimitActions
    Type: List
    Schema:
      action: Action
      max_time_seconds: MaxTimeSeconds
      reason: Reason
      state: State
  tags: Tags
Set:
  ComputeEnvironmentOrder: 'given(self.compute_environments) ? [for i, arn in self.compute_environments : {ComputeEnvironment = arn, Order = i}] : null'
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
Checked: {Against: requests}
