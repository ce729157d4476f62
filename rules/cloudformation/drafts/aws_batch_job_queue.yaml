Version: 1
Draft: true
ResourceType: {From: aws_batch_job_queue, To: AWS::Batch::JobQueue}
Properties:
  compute_environment_order:
    To: ComputeEnvironmentOrder
    Type: List
    Schema:
      compute_environment: ComputeEnvironment
      order: Order
  job_state_time_limit_action:
    To: JobStateTimeLimitActions
    Type: List
    Schema:
      action: Action
      max_time_seconds: MaxTimeSeconds
      reason: Reason
      state: State
  name: JobQueueName
  priority: Priority
  scheduling_policy_arn: SchedulingPolicyArn
  state: State
  tags: Tags
Attributes:
  arn: JobQueueArn
