Version: 1
Draft: true
ResourceType: {From: aws_gamelift_game_server_group, To: AWS::GameLift::GameServerGroup}
Properties:
  auto_scaling_policy:
    To: AutoScalingPolicy
    Type: Map
    Schema:
      estimated_instance_warmup: EstimatedInstanceWarmup
      target_tracking_configuration:
        To: TargetTrackingConfiguration
        Type: Map
        Schema:
          target_value: TargetValue
  balancing_strategy: BalancingStrategy
  game_server_group_name: GameServerGroupName
  game_server_protection_policy: GameServerProtectionPolicy
  instance_definition:
    To: InstanceDefinitions
    Type: List
    Schema:
      instance_type: InstanceType
      weighted_capacity: WeightedCapacity
  launch_template:
    To: LaunchTemplate
    Type: Map
    Schema:
      id: LaunchTemplateId
      name: LaunchTemplateName
      version: Version
  max_size: MaxSize
  min_size: MinSize
  role_arn: RoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_subnets: VpcSubnets
Attributes:
  arn: GameServerGroupArn
  auto_scaling_group_arn: AutoScalingGroupArn
  id: {Value: 'self.game_server_group_name'}
