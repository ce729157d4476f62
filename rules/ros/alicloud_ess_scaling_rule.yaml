Version: 1
ResourceType: {From: alicloud_ess_scaling_rule, To: ALIYUN::ESS::ScalingRule}
Properties:
  scaling_group_id: ScalingGroupId
  scaling_rule_name: ScalingRuleName
  scaling_rule_type: {To: ScalingRuleType, Default: SimpleScalingRule}
  adjustment_type: AdjustmentType
  adjustment_value: AdjustmentValue
  min_adjustment_magnitude: MinAdjustmentMagnitude
  cooldown: Cooldown
  metric_name: MetricName
  target_value: TargetValue
  disable_scale_in: DisableScaleIn
  estimated_instance_warmup: EstimatedInstanceWarmup
  scale_in_evaluation_count: ScaleInEvaluationCount
  scale_out_evaluation_count: ScaleOutEvaluationCount
  initial_max_size: InitialMaxSize
  predictive_scaling_mode: PredictiveScalingMode
  predictive_task_buffer_time: PredictiveTaskBufferTime
  predictive_value_behavior: PredictiveValueBehavior
  predictive_value_buffer: PredictiveValueBuffer
  step_adjustment: {To: StepAdjustment, Type: List, Schema: {metric_interval_lower_bound: MetricIntervalLowerBound, metric_interval_upper_bound: MetricIntervalUpperBound, scaling_adjustment: ScalingAdjustment}}
  metric_type: {Only: [system], Harmless: a metric is a system one unless asked}
Attributes:
  id: ScalingRuleId
  ari: ScalingRuleAri
