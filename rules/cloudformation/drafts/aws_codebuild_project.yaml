Version: 1
Draft: true
ResourceType: {From: aws_codebuild_project, To: AWS::CodeBuild::Project}
Properties:
  artifacts:
    To: Artifacts
    Type: Map
    Schema:
      artifact_identifier: ArtifactIdentifier
      encryption_disabled: EncryptionDisabled
      location: Location
      name: Name
      namespace_type: NamespaceType
      override_artifact_name: OverrideArtifactName
      packaging: Packaging
      path: Path
      type: Type
  auto_retry_limit: AutoRetryLimit
  badge_enabled: BadgeEnabled
  build_batch_config:
    To: BuildBatchConfig
    Type: Map
    Schema:
      combine_artifacts: CombineArtifacts
      restrictions:
        To: Restrictions
        Type: Map
        Schema:
          compute_types_allowed: ComputeTypesAllowed
          maximum_builds_allowed: MaximumBuildsAllowed
      service_role: ServiceRole
      timeout_in_mins: TimeoutInMins
  cache:
    To: Cache
    Type: Map
    Schema:
      cache_namespace: CacheNamespace
      location: Location
      modes: Modes
      type: Type
  concurrent_build_limit: ConcurrentBuildLimit
  description: Description
  encryption_key: EncryptionKey
  environment:
    To: Environment
    Type: Map
    Schema:
      certificate: Certificate
      compute_type: ComputeType
      docker_server:
        To: DockerServer
        Type: Map
        Schema:
          compute_type: ComputeType
          security_group_ids: SecurityGroupIds
      environment_variable:
        To: EnvironmentVariables
        Type: List
        Schema:
          name: Name
          type: Type
          value: Value
      fleet:
        To: Fleet
        Type: Map
        Schema:
          fleet_arn: FleetArn
      image: Image
      image_pull_credentials_type: ImagePullCredentialsType
      privileged_mode: PrivilegedMode
      registry_credential:
        To: RegistryCredential
        Type: Map
        Schema:
          credential: Credential
          credential_provider: CredentialProvider
      type: Type
  file_system_locations:
    To: FileSystemLocations
    Type: List
    Schema:
      identifier: Identifier
      location: Location
      mount_options: MountOptions
      mount_point: MountPoint
      type: Type
  logs_config:
    To: LogsConfig
    Type: Map
    Schema:
      cloudwatch_logs:
        To: CloudWatchLogs
        Type: Map
        Schema:
          group_name: GroupName
          status: Status
          stream_name: StreamName
      s3_logs:
        To: S3Logs
        Type: Map
        Schema:
          encryption_disabled: EncryptionDisabled
          location: Location
          status: Status
  name: Name
  project_visibility: Visibility
  resource_access_role: ResourceAccessRole
  secondary_artifacts:
    To: SecondaryArtifacts
    Type: List
    Schema:
      artifact_identifier: ArtifactIdentifier
      encryption_disabled: EncryptionDisabled
      location: Location
      name: Name
      namespace_type: NamespaceType
      override_artifact_name: OverrideArtifactName
      packaging: Packaging
      path: Path
      type: Type
  secondary_source_version:
    To: SecondarySourceVersions
    Type: List
    Schema:
      source_identifier: SourceIdentifier
      source_version: SourceVersion
  secondary_sources:
    To: SecondarySources
    Type: List
    Schema:
      auth:
        To: Auth
        Type: Map
        Schema:
          resource: Resource
          type: Type
      build_status_config:
        To: BuildStatusConfig
        Type: Map
        Schema:
          context: Context
          target_url: TargetUrl
      buildspec: BuildSpec
      git_clone_depth: GitCloneDepth
      git_submodules_config:
        To: GitSubmodulesConfig
        Type: Map
        Schema:
          fetch_submodules: FetchSubmodules
      insecure_ssl: InsecureSsl
      location: Location
      report_build_status: ReportBuildStatus
      source_identifier: SourceIdentifier
      type: Type
  service_role: ServiceRole
  source:
    To: Source
    Type: Map
    Schema:
      auth:
        To: Auth
        Type: Map
        Schema:
          resource: Resource
          type: Type
      build_status_config:
        To: BuildStatusConfig
        Type: Map
        Schema:
          context: Context
          target_url: TargetUrl
      buildspec: BuildSpec
      git_clone_depth: GitCloneDepth
      git_submodules_config:
        To: GitSubmodulesConfig
        Type: Map
        Schema:
          fetch_submodules: FetchSubmodules
      insecure_ssl: InsecureSsl
      location: Location
      report_build_status: ReportBuildStatus
      type: Type
  source_version: SourceVersion
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_config:
    To: VpcConfig
    Type: Map
    Schema:
      security_group_ids: SecurityGroupIds
      subnets: Subnets
      vpc_id: VpcId
Attributes:
  arn: Arn
# Unmapped: artifacts.bucket_owner_access, build_timeout, logs_config.s3_logs.bucket_owner_access, queued_timeout, secondary_artifacts.bucket_owner_access
