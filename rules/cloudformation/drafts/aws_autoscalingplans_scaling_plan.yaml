Version: 1
Draft: true
ResourceType: {From: aws_autoscalingplans_scaling_plan, To: AWS::AutoScalingPlans::ScalingPlan}
Properties:
  application_source:
    To: ApplicationSource
    Type: Map
    Schema:
      cloudformation_stack_arn: CloudFormationStackARN
      tag_filter:
        To: TagFilters
        Type: List
        Schema:
          key: Key
          values: Values
  scaling_instruction:
    To: ScalingInstructions
    Type: List
    Schema:
      customized_load_metric_specification:
        To: CustomizedLoadMetricSpecification
        Type: Map
        Schema:
          dimensions: {To: Dimensions, Value: 'pairs(value, "Name", "Value")'}
          metric_name: MetricName
          namespace: Namespace
          statistic: Statistic
          unit: Unit
      disable_dynamic_scaling: DisableDynamicScaling
      max_capacity: MaxCapacity
      min_capacity: MinCapacity
      predefined_load_metric_specification:
        To: PredefinedLoadMetricSpecification
        Type: Map
        Schema:
          predefined_load_metric_type: PredefinedLoadMetricType
          resource_label: ResourceLabel
      predictive_scaling_max_capacity_behavior: PredictiveScalingMaxCapacityBehavior
      predictive_scaling_max_capacity_buffer: PredictiveScalingMaxCapacityBuffer
      predictive_scaling_mode: PredictiveScalingMode
      resource_id: ResourceId
      scalable_dimension: ScalableDimension
      scaling_policy_update_behavior: ScalingPolicyUpdateBehavior
      scheduled_action_buffer_time: ScheduledActionBufferTime
      service_namespace: ServiceNamespace
      target_tracking_configuration:
        To: TargetTrackingConfigurations
        Type: List
        Schema:
          customized_scaling_metric_specification:
            To: CustomizedScalingMetricSpecification
            Type: Map
            Schema:
              dimensions: {To: Dimensions, Value: 'pairs(value, "Name", "Value")'}
              metric_name: MetricName
              namespace: Namespace
              statistic: Statistic
              unit: Unit
          disable_scale_in: DisableScaleIn
          estimated_instance_warmup: EstimatedInstanceWarmup
          predefined_scaling_metric_specification:
            To: PredefinedScalingMetricSpecification
            Type: Map
            Schema:
              predefined_scaling_metric_type: PredefinedScalingMetricType
              resource_label: ResourceLabel
          scale_in_cooldown: ScaleInCooldown
          scale_out_cooldown: ScaleOutCooldown
          target_value: TargetValue
Attributes:
  scaling_plan_version: ScalingPlanVersion
# Unmapped: name
