Version: 1
ResourceType: {From: aws_ecs_task_definition, To: AWS::ECS::TaskDefinition}
# The JSON has the names of the API, which CloudFormation spells with a capital; the keys of options and labels stay as they are.
Let:
  lists: >-
    ["DependsOn", "Devices", "Environment", "EnvironmentFiles", "ExtraHosts", "MountPoints", "PortMappings", "ResourceRequirements",
    "SecretOptions", "Secrets", "SystemControls", "Tmpfs", "Ulimits", "VolumesFrom"]
  objects: '["FirelensConfiguration", "HealthCheck", "LinuxParameters", "LogConfiguration", "RepositoryCredentials", "RestartPolicy"]'
Properties:
  family: Family
  cpu: Cpu
  memory: Memory
  network_mode: NetworkMode
  ipc_mode: IpcMode
  pid_mode: PidMode
  execution_role_arn: ExecutionRoleArn
  task_role_arn: TaskRoleArn
  requires_compatibilities: RequiresCompatibilities
  enable_fault_injection: EnableFaultInjection
  ephemeral_storage: {To: EphemeralStorage, Type: Map, Schema: {size_in_gib: SizeInGiB}}
  runtime_platform: {To: RuntimePlatform, Type: Map, Schema: {cpu_architecture: CpuArchitecture, operating_system_family: OperatingSystemFamily}}
  placement_constraints: {To: PlacementConstraints, Type: List, Schema: {type: Type, expression: Expression}}
  proxy_configuration:
    To: ProxyConfiguration
    Type: Map
    Schema:
      container_name: ContainerName
      type: {To: Type, Default: APPMESH}
      properties: {To: ProxyConfigurationProperties, Value: 'pairs(value, "Name", "Value")'}
  volume:
    To: Volumes
    Type: List
    Schema:
      name: Name
      host_path: Host.SourcePath
      configure_at_launch: ConfiguredAtLaunch
      docker_volume_configuration:
        To: DockerVolumeConfiguration
        Type: Map
        Schema:
          scope: Scope
          autoprovision: {To: Autoprovision, When: 'block.scope == "task" ? value : true'}
          driver: Driver
          driver_opts: DriverOpts
          labels: Labels
      efs_volume_configuration:
        To: EFSVolumeConfiguration
        Type: Map
        Schema:
          file_system_id: FilesystemId
          root_directory: RootDirectory
          transit_encryption: TransitEncryption
          transit_encryption_port: {To: TransitEncryptionPort, Value: 'value == 0 ? null : value'}
          authorization_config: {To: AuthorizationConfig, Type: Map, Schema: {access_point_id: AccessPointId, iam: IAM}}
  track_latest: {Harmless: it only says which revision Terraform reads}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  ContainerDefinitions: >-
    [for c in document(self.container_definitions) : {for k, v in c : title(k) => contains(lists, title(k)) ? [for x in v : {for k2, v2
    in x : title(k2) => v2}] : contains(objects, title(k)) ? {for k2, v2 in v : title(k2) => contains(lists, title(k2)) ? [for x in v2
    : {for k3, v3 in x : title(k3) => v3}] : title(k2) == "Capabilities" ? {for k3, v3 in v2 : title(k3) => v3} : v2 if given(v2)} : v
    if given(v)}]
Beside:
  DeletionPolicy: 'self.skip_destroy == true ? "Retain" : null'
  UpdateReplacePolicy: 'self.skip_destroy == true ? "Retain" : null'
Attributes:
  id: {Value: self.family}
  arn: {Value: ref()}
  revision: {Value: 'split(":", ref())[6]'}
  arn_without_revision: {Value: '"arn:${partition}:ecs:${region}:${account}:task-definition/${self.family}"'}
Checked:
  Against: requests
  Differences:
    - Sent: [configuredAtLaunch=false]
      Written: [EnableFaultInjection=false]
      Reason: each is off unless asked for
    - Sent: [rootDirectory=/]
      Reason: ECS mounts the root of the file system unless it is given a directory
