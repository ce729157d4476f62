Version: 1
Draft: true
ResourceType: {From: aws_appautoscaling_target, To: AWS::ApplicationAutoScaling::ScalableTarget}
Properties:
  max_capacity: MaxCapacity
  min_capacity: MinCapacity
  resource_id: ResourceId
  role_arn: RoleARN
  scalable_dimension: ScalableDimension
  service_namespace: ServiceNamespace
  suspended_state:
    To: SuspendedState
    Type: Map
    Schema:
      dynamic_scaling_in_suspended: DynamicScalingInSuspended
      dynamic_scaling_out_suspended: DynamicScalingOutSuspended
      scheduled_scaling_suspended: ScheduledScalingSuspended
# Unmapped: tags
