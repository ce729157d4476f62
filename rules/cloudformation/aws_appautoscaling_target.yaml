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
Resources:
  Live:
    Type: Custom::Lookup
    When: given(self.tags)
    Constants:
      Service: application-autoscaling
      Operation: describe_scalable_targets
      Select: ScalableTargets
      Read:
        Arn: ScalableTargetARN
    Set:
      Parameters.ServiceNamespace: self.service_namespace
      Parameters.ResourceIds: '[self.resource_id]'
      Parameters.ScalableDimension: self.scalable_dimension
      # It waits for the target.
      Revision: ref()
    Helper:
      Kind: lookup
      Allow:
        - {Actions: [application-autoscaling:DescribeScalableTargets], On: '"*"'}
  Tags:
    Type: Custom::Tags
    When: given(self.tags)
    Constants: {Service: application-autoscaling, Add: tag_resource, Remove: untag_resource}
    Set: {Target.ResourceARN: 'att_of("Live", "Arn")', Tags: pairs(self.tags)}
    Helper:
      Kind: tags
      Allow:
        - {Actions: [application-autoscaling:TagResource, application-autoscaling:UntagResource], On: 'att_of("Live", "Arn")'}
Attributes:
  id: {Value: self.resource_id}
Checked:
  Against: requests
  Differences:
    - Sent: [DynamicScalingOutSuspended=false]
      Reason: no scaling is suspended unless asked for
