Version: 1
Draft: true
ResourceType: {From: aws_redshiftserverless_workgroup, To: AWS::RedshiftServerless::Workgroup}
Properties:
  base_capacity: BaseCapacity
  config_parameter:
    To: ConfigParameters
    Type: List
    Schema:
      parameter_key: ParameterKey
      parameter_value: ParameterValue
  enhanced_vpc_routing: EnhancedVpcRouting
  max_capacity: MaxCapacity
  namespace_name: NamespaceName
  port: Port
  price_performance_target:
    To: PricePerformanceTarget
    Type: Map
    Schema:
      level: Level
  publicly_accessible: PubliclyAccessible
  security_group_ids: SecurityGroupIds
  subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
  track_name: TrackName
  workgroup_name: WorkgroupName
Attributes:
  base_capacity: Workgroup.BaseCapacity
  security_group_ids: Workgroup.SecurityGroupIds
  subnet_ids: Workgroup.SubnetIds
  track_name: Workgroup.TrackName
  workgroup_id: Workgroup.WorkgroupId
# Unmapped: price_performance_target.enabled
