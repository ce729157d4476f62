Version: 1
ResourceType: {From: alicloud_ess_scaling_rule, To: ALIYUN::ESS::ScalingRule}
Checked: source
Let:
  # The provider sends only the arguments that belong to the type of rule.
  simple: self.scaling_rule_type == "SimpleScalingRule"
  stepped: self.scaling_rule_type == "StepScalingRule"
  tracking: self.scaling_rule_type == "TargetTrackingScalingRule"
  predictive: self.scaling_rule_type == "PredictiveScalingRule"
Properties:
  scaling_group_id: ScalingGroupId
  scaling_rule_name: ScalingRuleName
  scaling_rule_type: {To: ScalingRuleType, Default: SimpleScalingRule}
  adjustment_type: {To: AdjustmentType, When: simple || stepped}
  adjustment_value: {To: AdjustmentValue, When: simple}
  min_adjustment_magnitude: {To: MinAdjustmentMagnitude, When: self.adjustment_type == "PercentChangeInCapacity"}
  cooldown: {To: Cooldown, When: simple}
  metric_name: {To: MetricName, When: tracking || predictive}
  target_value: {To: TargetValue, When: tracking || predictive}
  disable_scale_in: {To: DisableScaleIn, When: tracking}
  estimated_instance_warmup: {To: EstimatedInstanceWarmup, When: tracking || stepped}
  scale_in_evaluation_count: {To: ScaleInEvaluationCount, When: tracking}
  scale_out_evaluation_count: {To: ScaleOutEvaluationCount, When: tracking}
  initial_max_size: {To: InitialMaxSize, When: predictive}
  predictive_scaling_mode: {To: PredictiveScalingMode, When: predictive}
  predictive_task_buffer_time: {To: PredictiveTaskBufferTime, When: predictive}
  predictive_value_behavior: {To: PredictiveValueBehavior, When: predictive}
  predictive_value_buffer: {To: PredictiveValueBuffer, When: predictive}
  step_adjustment:
    To: StepAdjustment
    When: stepped
    Type: List
    Schema:
      metric_interval_lower_bound: MetricIntervalLowerBound
      metric_interval_upper_bound: MetricIntervalUpperBound
      scaling_adjustment: {To: ScalingAdjustment, Default: 0} # sent though unset
  metric_type: {Only: [system], Harmless: a metric is a system one unless asked}
Attributes:
  id: ScalingRuleId
  ari: ScalingRuleAri
