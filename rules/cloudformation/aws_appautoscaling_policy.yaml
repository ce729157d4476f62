Version: 1
ResourceType: {From: aws_appautoscaling_policy, To: AWS::ApplicationAutoScaling::ScalingPolicy}
Properties:
  name: PolicyName
  policy_type: {To: PolicyType, Default: StepScaling}
  service_namespace: ServiceNamespace
  resource_id: ResourceId
  scalable_dimension: ScalableDimension
  step_scaling_policy_configuration:
    To: StepScalingPolicyConfiguration
    Type: Map
    Schema:
      adjustment_type: AdjustmentType
      # The provider sends 0 for a cooldown that is not set, where the service would take 300 seconds or the like.
      cooldown: {To: Cooldown, Default: 0}
      metric_aggregation_type: MetricAggregationType
      min_adjustment_magnitude: {To: MinAdjustmentMagnitude, Value: 'value == 0 ? null : value'}
      step_adjustment:
        To: StepAdjustments
        Type: List
        Schema:
          metric_interval_lower_bound: MetricIntervalLowerBound
          metric_interval_upper_bound: MetricIntervalUpperBound
          scaling_adjustment: ScalingAdjustment
  target_tracking_scaling_policy_configuration:
    To: TargetTrackingScalingPolicyConfiguration
    Type: Map
    Schema:
      target_value: TargetValue
      disable_scale_in: DisableScaleIn
      scale_in_cooldown: {To: ScaleInCooldown, Default: 0}
      scale_out_cooldown: {To: ScaleOutCooldown, Default: 0}
      predefined_metric_specification:
        To: PredefinedMetricSpecification
        Type: Map
        Schema:
          predefined_metric_type: PredefinedMetricType
          resource_label: ResourceLabel
      customized_metric_specification:
        To: CustomizedMetricSpecification
        Type: Map
        Schema:
          metric_name: MetricName
          namespace: Namespace
          statistic: Statistic
          unit: Unit
          dimensions: {To: Dimensions, Type: List, Schema: {name: Name, value: Value}}
Attributes:
  id: {Value: self.name}
  arn: Arn
Checked:
  Against: requests
  Differences:
    - Sent: [DisableScaleIn=false]
      Reason: it is the service's default
