Version: 1
ResourceType: {From: aws_appautoscaling_target, To: AWS::ApplicationAutoScaling::ScalableTarget}
Properties:
  service_namespace: ServiceNamespace
  resource_id: ResourceId
  scalable_dimension: ScalableDimension
  min_capacity: MinCapacity
  max_capacity: MaxCapacity
  role_arn: RoleARN
  suspended_state:
    To: SuspendedState
    Type: Map
    Schema:
      dynamic_scaling_in_suspended: DynamicScalingInSuspended
      dynamic_scaling_out_suspended: DynamicScalingOutSuspended
      scheduled_scaling_suspended: ScheduledScalingSuspended
  tags: {Unsupported: CloudFormation does not tag this type}
Identity: '"${self.service_namespace}|${self.resource_id}|${self.scalable_dimension}"'
Attributes:
  id: {Value: self.resource_id}
Checked:
  Against: requests
  Differences:
    - Sent: [DynamicScalingOutSuspended=false]
      Reason: no scaling is suspended unless asked for
