Version: 1
Draft: true
ResourceType: {From: aws_appstream_fleet, To: AWS::AppStream::Fleet}
Properties:
  compute_capacity:
    To: ComputeCapacity
    Type: Map
    Schema:
      desired_instances: DesiredInstances
      desired_sessions: DesiredSessions
  description: Description
  disconnect_timeout_in_seconds: DisconnectTimeoutInSeconds
  display_name: DisplayName
  domain_join_info:
    To: DomainJoinInfo
    Type: Map
    Schema:
      directory_name: DirectoryName
      organizational_unit_distinguished_name: OrganizationalUnitDistinguishedName
  enable_default_internet_access: EnableDefaultInternetAccess
  fleet_type: FleetType
  iam_role_arn: IamRoleArn
  idle_disconnect_timeout_in_seconds: IdleDisconnectTimeoutInSeconds
  image_arn: ImageArn
  image_name: ImageName
  instance_type: InstanceType
  max_sessions_per_instance: MaxSessionsPerInstance
  max_user_duration_in_seconds: MaxUserDurationInSeconds
  name: Name
  stream_view: StreamView
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_config:
    To: VpcConfig
    Type: Map
    Schema:
      security_group_ids: SecurityGroupIds
      subnet_ids: SubnetIds
Attributes:
  arn: {Value: '"arn:${partition}:appstream:${region}:${account}:fleet/${ref()}"'}
  id: {Value: ref()}
