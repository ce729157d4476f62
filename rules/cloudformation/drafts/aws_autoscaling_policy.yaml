Version: 1
Draft: true
ResourceType: {From: aws_autoscaling_policy, To: AWS::AutoScaling::ScalingPolicy}
Properties:
  adjustment_type: AdjustmentType
  autoscaling_group_name: AutoScalingGroupName
  cooldown: Cooldown
  estimated_instance_warmup: EstimatedInstanceWarmup
  metric_aggregation_type: MetricAggregationType
  min_adjustment_magnitude: MinAdjustmentMagnitude
  policy_type: PolicyType
  predictive_scaling_configuration:
    To: PredictiveScalingConfiguration
    Type: Map
    Schema:
      max_capacity_breach_behavior: MaxCapacityBreachBehavior
      max_capacity_buffer: MaxCapacityBuffer
      metric_specification:
        To: MetricSpecifications
        Type: List
        Schema:
          customized_capacity_metric_specification:
            To: CustomizedCapacityMetricSpecification
            Type: Map
            Schema:
              metric_data_queries:
                To: MetricDataQueries
                Type: List
                Schema:
                  expression: Expression
                  id: Id
                  label: Label
                  metric_stat:
                    To: MetricStat
                    Type: Map
                    Schema:
                      metric:
                        To: Metric
                        Type: Map
                        Schema:
                          dimensions:
                            To: Dimensions
                            Type: List
                            Schema:
                              name: Name
                              value: Value
                          metric_name: MetricName
                          namespace: Namespace
                      stat: Stat
                      unit: Unit
                  return_data: ReturnData
          customized_load_metric_specification:
            To: CustomizedLoadMetricSpecification
            Type: Map
            Schema:
              metric_data_queries:
                To: MetricDataQueries
                Type: List
                Schema:
                  expression: Expression
                  id: Id
                  label: Label
                  metric_stat:
                    To: MetricStat
                    Type: Map
                    Schema:
                      metric:
                        To: Metric
                        Type: Map
                        Schema:
                          dimensions:
                            To: Dimensions
                            Type: List
                            Schema:
                              name: Name
                              value: Value
                          metric_name: MetricName
                          namespace: Namespace
                      stat: Stat
                      unit: Unit
                  return_data: ReturnData
          customized_scaling_metric_specification:
            To: CustomizedScalingMetricSpecification
            Type: Map
            Schema:
              metric_data_queries:
                To: MetricDataQueries
                Type: List
                Schema:
                  expression: Expression
                  id: Id
                  label: Label
                  metric_stat:
                    To: MetricStat
                    Type: Map
                    Schema:
                      metric:
                        To: Metric
                        Type: Map
                        Schema:
                          dimensions:
                            To: Dimensions
                            Type: List
                            Schema:
                              name: Name
                              value: Value
                          metric_name: MetricName
                          namespace: Namespace
                      stat: Stat
                      unit: Unit
                  return_data: ReturnData
          predefined_load_metric_specification:
            To: PredefinedLoadMetricSpecification
            Type: Map
            Schema:
              predefined_metric_type: PredefinedMetricType
              resource_label: ResourceLabel
          predefined_metric_pair_specification:
            To: PredefinedMetricPairSpecification
            Type: Map
            Schema:
              predefined_metric_type: PredefinedMetricType
              resource_label: ResourceLabel
          predefined_scaling_metric_specification:
            To: PredefinedScalingMetricSpecification
            Type: Map
            Schema:
              predefined_metric_type: PredefinedMetricType
              resource_label: ResourceLabel
          target_value: TargetValue
      mode: Mode
      scheduling_buffer_time: SchedulingBufferTime
  scaling_adjustment: ScalingAdjustment
  step_adjustment:
    To: StepAdjustments
    Type: List
    Schema:
      metric_interval_lower_bound: MetricIntervalLowerBound
      metric_interval_upper_bound: MetricIntervalUpperBound
      scaling_adjustment: ScalingAdjustment
  target_tracking_configuration:
    To: TargetTrackingConfiguration
    Type: Map
    Schema:
      customized_metric_specification:
        To: CustomizedMetricSpecification
        Type: Map
        Schema:
          metric_name: MetricName
          metrics:
            To: Metrics
            Type: List
            Schema:
              expression: Expression
              id: Id
              label: Label
              metric_stat:
                To: MetricStat
                Type: Map
                Schema:
                  metric:
                    To: Metric
                    Type: Map
                    Schema:
                      dimensions:
                        To: Dimensions
                        Type: List
                        Schema:
                          name: Name
                          value: Value
                      metric_name: MetricName
                      namespace: Namespace
                  period: Period
                  stat: Stat
                  unit: Unit
              return_data: ReturnData
          namespace: Namespace
          period: Period
          statistic: Statistic
          unit: Unit
      disable_scale_in: DisableScaleIn
      predefined_metric_specification:
        To: PredefinedMetricSpecification
        Type: Map
        Schema:
          predefined_metric_type: PredefinedMetricType
          resource_label: ResourceLabel
      target_value: TargetValue
Attributes:
  arn: Arn
# Unmapped: enabled, name, target_tracking_configuration.customized_metric_specification.metric_dimension
