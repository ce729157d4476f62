Version: 1
Draft: true
ResourceType: {From: aws_codebuild_fleet, To: AWS::CodeBuild::Fleet}
Properties:
  base_capacity: BaseCapacity
  compute_configuration:
    To: ComputeConfiguration
    Type: Map
    Schema:
      disk: disk
      instance_type: instanceType
      machine_type: machineType
      memory: memory
      vcpu: vCpu
  compute_type: ComputeType
  environment_type: EnvironmentType
  fleet_service_role: FleetServiceRole
  image_id: ImageId
  name: Name
  overflow_behavior: OverflowBehavior
  scaling_configuration:
    To: ScalingConfiguration
    Type: Map
    Schema:
      max_capacity: MaxCapacity
      scaling_type: ScalingType
      target_tracking_scaling_configs:
        To: TargetTrackingScalingConfigs
        Type: List
        Schema:
          metric_type: MetricType
          target_value: TargetValue
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_config:
    To: FleetVpcConfig
    Type: Map
    Schema:
      security_group_ids: SecurityGroupIds
      subnets: Subnets
      vpc_id: VpcId
Attributes:
  arn: Arn
  id: {Value: ref()}
