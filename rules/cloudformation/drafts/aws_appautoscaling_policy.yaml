Version: 1
Draft: true
ResourceType: {From: aws_appautoscaling_policy, To: AWS::ApplicationAutoScaling::ScalingPolicy}
Properties:
  name: PolicyName
  policy_type: PolicyType
  predictive_scaling_policy_configuration:
    To: PredictiveScalingPolicyConfiguration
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
              metric_data_query:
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
                          dimension:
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
              metric_data_query:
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
                          dimension:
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
              metric_data_query:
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
                          dimension:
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
  resource_id: ResourceId
  scalable_dimension: ScalableDimension
  service_namespace: ServiceNamespace
  step_scaling_policy_configuration:
    To: StepScalingPolicyConfiguration
    Type: Map
    Schema:
      adjustment_type: AdjustmentType
      cooldown: Cooldown
      metric_aggregation_type: MetricAggregationType
      min_adjustment_magnitude: MinAdjustmentMagnitude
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
      customized_metric_specification:
        To: CustomizedMetricSpecification
        Type: Map
        Schema:
          dimensions:
            To: Dimensions
            Type: List
            Schema:
              name: Name
              value: Value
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
                  stat: Stat
                  unit: Unit
              return_data: ReturnData
          namespace: Namespace
          statistic: Statistic
          unit: Unit
      disable_scale_in: DisableScaleIn
      predefined_metric_specification:
        To: PredefinedMetricSpecification
        Type: Map
        Schema:
          predefined_metric_type: PredefinedMetricType
          resource_label: ResourceLabel
      scale_in_cooldown: ScaleInCooldown
      scale_out_cooldown: ScaleOutCooldown
      target_value: TargetValue
Attributes:
  arn: Arn
