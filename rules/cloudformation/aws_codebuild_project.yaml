Version: 1
ResourceType: {From: aws_codebuild_project, To: AWS::CodeBuild::Project}
Let:
  reporting_sources: '["BITBUCKET", "GITHUB", "GITHUB_ENTERPRISE", "GITLAB", "GITLAB_SELF_MANAGED"]'
Properties:
  artifacts:
    To: Artifacts
    Type: Map
    Schema:
      artifact_identifier: ArtifactIdentifier
      encryption_disabled: {To: EncryptionDisabled, When: 'contains(["S3", "CODEPIPELINE"], block.type)'}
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
          maximum_builds_allowed: {To: MaximumBuildsAllowed, ZeroIsUnset: true}
      service_role: ServiceRole
      timeout_in_mins: {To: TimeoutInMins, ZeroIsUnset: true}
  build_timeout: {To: TimeoutInMinutes, ZeroIsUnset: true}
  queued_timeout: {To: QueuedTimeoutInMinutes, ZeroIsUnset: true}
  cache:
    To: Cache
    Type: Map
    Schema:
      cache_namespace: CacheNamespace
      location: Location
      modes: {To: Modes, When: 'block.type == "LOCAL"'}
      type: {To: Type, Default: NO_CACHE}
  concurrent_build_limit: {To: ConcurrentBuildLimit, ZeroIsUnset: true}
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
          value: {To: Value, KeepEmpty: true}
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
      type: {To: Type, Default: EFS}
  logs_config:
    To: LogsConfig
    Type: Map
    Schema:
      cloudwatch_logs:
        To: CloudWatchLogs
        Type: Map
        Schema:
          group_name: GroupName
          status: {To: Status, Default: ENABLED}
          stream_name: StreamName
      s3_logs:
        To: S3Logs
        Type: Map
        Schema:
          encryption_disabled: EncryptionDisabled
          location: Location
          status: {To: Status, Default: DISABLED}
  name: Name
  project_visibility: Visibility
  resource_access_role: {To: ResourceAccessRole, When: 'self.project_visibility == "PUBLIC_READ"'}
  secondary_artifacts:
    To: SecondaryArtifacts
    Type: List
    Schema:
      artifact_identifier: ArtifactIdentifier
      encryption_disabled: {To: EncryptionDisabled, When: 'contains(["S3", "CODEPIPELINE"], block.type)'}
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
        When: contains(reporting_sources, block.type)
        To: BuildStatusConfig
        Type: Map
        Schema:
          context: Context
          target_url: TargetUrl
      buildspec: BuildSpec
      git_clone_depth: GitCloneDepth
      git_submodules_config:
        When: 'contains(["BITBUCKET", "CODECOMMIT", "GITHUB", "GITHUB_ENTERPRISE"], block.type)'
        To: GitSubmodulesConfig
        Type: Map
        Schema:
          fetch_submodules: FetchSubmodules
      insecure_ssl: InsecureSsl
      location: Location
      report_build_status: {To: ReportBuildStatus, When: 'contains(reporting_sources, block.type)'}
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
        When: contains(reporting_sources, block.type)
        To: BuildStatusConfig
        Type: Map
        Schema:
          context: Context
          target_url: TargetUrl
      buildspec: BuildSpec
      git_clone_depth: GitCloneDepth
      git_submodules_config:
        When: 'contains(["BITBUCKET", "CODECOMMIT", "GITHUB", "GITHUB_ENTERPRISE"], block.type)'
        To: GitSubmodulesConfig
        Type: Map
        Schema:
          fetch_submodules: FetchSubmodules
      insecure_ssl: InsecureSsl
      location: Location
      report_build_status: {To: ReportBuildStatus, When: 'contains(reporting_sources, block.type)'}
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
  id: Arn
  arn: Arn
Identity: self.name
Checked: source
