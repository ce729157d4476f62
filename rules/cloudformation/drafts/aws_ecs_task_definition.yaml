Version: 1
Draft: true
ResourceType: {From: aws_ecs_task_definition, To: AWS::ECS::TaskDefinition}
Properties:
  cpu: Cpu
  enable_fault_injection: EnableFaultInjection
  ephemeral_storage:
    To: EphemeralStorage
    Type: Map
    Schema:
      size_in_gib: SizeInGiB
  execution_role_arn: ExecutionRoleArn
  family: Family
  ipc_mode: IpcMode
  memory: Memory
  network_mode: NetworkMode
  pid_mode: PidMode
  placement_constraints:
    To: PlacementConstraints
    Type: List
    Schema:
      expression: Expression
      type: Type
  proxy_configuration:
    To: ProxyConfiguration
    Type: Map
    Schema:
      container_name: ContainerName
      type: Type
  requires_compatibilities: RequiresCompatibilities
  runtime_platform:
    To: RuntimePlatform
    Type: Map
    Schema:
      cpu_architecture: CpuArchitecture
      operating_system_family: OperatingSystemFamily
  tags: {To: Tags, Handler: tags_dict_to_list}
  task_role_arn: TaskRoleArn
  volume:
    To: Volumes
    Type: List
    Schema:
      docker_volume_configuration:
        To: DockerVolumeConfiguration
        Type: Map
        Schema:
          autoprovision: Autoprovision
          driver: Driver
          driver_opts: DriverOpts
          labels: Labels
          scope: Scope
      efs_volume_configuration:
        To: EFSVolumeConfiguration
        Type: Map
        Schema:
          authorization_config:
            To: AuthorizationConfig
            Type: Map
            Schema:
              access_point_id: AccessPointId
              iam: IAM
          file_system_id: FilesystemId
          root_directory: RootDirectory
          transit_encryption: TransitEncryption
          transit_encryption_port: TransitEncryptionPort
      fsx_windows_file_server_volume_configuration:
        To: FSxWindowsFileServerVolumeConfiguration
        Type: Map
        Schema:
          authorization_config:
            To: AuthorizationConfig
            Type: Map
            Schema:
              credentials_parameter: CredentialsParameter
              domain: Domain
          file_system_id: FileSystemId
          root_directory: RootDirectory
      name: Name
Attributes:
  arn: TaskDefinitionArn
# Unmapped: container_definitions, proxy_configuration.properties, skip_destroy, track_latest, volume.configure_at_launch, volume.host_path, volume.s3files_volume_configuration
