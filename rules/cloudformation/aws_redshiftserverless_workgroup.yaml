Version: 1
ResourceType: {From: aws_redshiftserverless_workgroup, To: AWS::RedshiftServerless::Workgroup}
Properties:
  workgroup_name: WorkgroupName
  namespace_name: NamespaceName
  base_capacity: BaseCapacity
  max_capacity: MaxCapacity
  enhanced_vpc_routing: EnhancedVpcRouting
  port: Port
  publicly_accessible: PubliclyAccessible
  security_group_ids: SecurityGroupIds
  subnet_ids: SubnetIds
  track_name: TrackName
  config_parameter: {To: ConfigParameters, Type: List, Schema: {parameter_key: ParameterKey, parameter_value: ParameterValue}}
  price_performance_target: {To: PricePerformanceTarget, Type: Map, Schema: {level: Level, enabled: {To: Status, Value: 'value ? "ENABLED" : "DISABLED"'}}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: Workgroup.WorkgroupArn
  workgroup_id: Workgroup.WorkgroupId
  port: Workgroup.Endpoint.Port
  endpoint: {Value: '[{address = att("Workgroup.Endpoint.Address"), port = att("Workgroup.Endpoint.Port")}]'}
