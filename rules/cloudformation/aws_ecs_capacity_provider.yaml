Version: 1
ResourceType: {From: aws_ecs_capacity_provider, To: AWS::ECS::CapacityProvider}
Properties:
  name: Name
  auto_scaling_group_provider:
    To: AutoScalingGroupProvider
    Type: Map
    Schema:
      auto_scaling_group_arn: AutoScalingGroupArn
      managed_draining: ManagedDraining
      managed_termination_protection: ManagedTerminationProtection
      managed_scaling:
        To: ManagedScaling
        Type: Map
        Schema:
          status: Status
          target_capacity: TargetCapacity
          instance_warmup_period: InstanceWarmupPeriod
          minimum_scaling_step_size: MinimumScalingStepSize
          maximum_scaling_step_size: MaximumScalingStepSize
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: '"arn:${partition}:ecs:${region}:${account}:capacity-provider/${ref()}"'}
  arn: {Value: '"arn:${partition}:ecs:${region}:${account}:capacity-provider/${ref()}"'}
