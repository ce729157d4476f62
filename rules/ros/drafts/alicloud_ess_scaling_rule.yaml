Version: 1
Draft: true
ResourceType: {From: alicloud_ess_scaling_rule, To: ALIYUN::ESS::ScalingRule}
Properties:
  adjustment_type: AdjustmentType
  adjustment_value: AdjustmentValue
  cooldown: Cooldown
  disable_scale_in: DisableScaleIn
  estimated_instance_warmup: EstimatedInstanceWarmup
  initial_max_size: InitialMaxSize
  metric_name: MetricName
  min_adjustment_magnitude: MinAdjustmentMagnitude
  predictive_scaling_mode: PredictiveScalingMode
  predictive_task_buffer_time: PredictiveTaskBufferTime
  predictive_value_behavior: PredictiveValueBehavior
  predictive_value_buffer: PredictiveValueBuffer
  scale_in_evaluation_count: ScaleInEvaluationCount
  scale_out_evaluation_count: ScaleOutEvaluationCount
  scaling_group_id: ScalingGroupId
  scaling_rule_name: ScalingRuleName
  scaling_rule_type: {To: ScalingRuleType, Default: SimpleScalingRule}
  step_adjustment:
    To: StepAdjustment
    Type: List
    Schema:
      metric_interval_lower_bound: MetricIntervalLowerBound
      metric_interval_upper_bound: MetricIntervalUpperBound
      scaling_adjustment: ScalingAdjustment
  target_value: TargetValue
Attributes:
  ari: ScalingRuleAri
# Unmapped: alarm_dimension, hybrid_metrics, hybrid_monitor_namespace, metric_type
