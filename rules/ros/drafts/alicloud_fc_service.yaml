Version: 1
Draft: true
ResourceType: {From: alicloud_fc_service, To: ALIYUN::FC::Service}
Properties:
  description: Description
  internet_access: {To: InternetAccess, Default: true}
  log_config:
    To: LogConfig
    Type: Map
    Schema:
      enable_request_metrics: EnableRequestMetrics
      logstore: Logstore
      project: Project
  name: ServiceName
  nas_config:
    To: NasConfig
    Type: Map
    Schema:
      group_id: GroupId
      mount_points:
        To: MountPoints
        Type: List
        Schema:
          mount_dir: MountDir
          server_addr: ServerAddr
      user_id: UserId
  role: Role
  tags: {To: Tags, Handler: tags_dict_to_list}
  tracing_config:
    To: TracingConfig
    Type: Map
    Schema:
      params: Params
      type: Type
  vpc_config:
    To: VpcConfig
    Type: Map
    Schema:
      security_group_id: SecurityGroupId
      vswitch_ids: VSwitchIds
Attributes:
  name: ServiceName
  service_id: ServiceId
# Unmapped: log_config.enable_instance_metrics, name_prefix, publish
