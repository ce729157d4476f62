Version: 1
Draft: true
ResourceType: {From: aws_opensearch_domain, To: AWS::OpenSearchService::Domain}
Properties:
  advanced_options: AdvancedOptions
  advanced_security_options:
    To: AdvancedSecurityOptions
    Type: Map
    Schema:
      anonymous_auth_enabled: AnonymousAuthEnabled
      enabled: Enabled
      internal_user_database_enabled: InternalUserDatabaseEnabled
      jwt_options:
        To: JWTOptions
        Type: Map
        Schema:
          enabled: Enabled
          public_key: PublicKey
          roles_key: RolesKey
          subject_key: SubjectKey
      master_user_options:
        To: MasterUserOptions
        Type: Map
        Schema:
          master_user_arn: MasterUserARN
          master_user_name: MasterUserName
          master_user_password: {To: MasterUserPassword, Secret: true}
  aiml_options:
    To: AIMLOptions
    Type: Map
    Schema:
      s3_vectors_engine:
        To: S3VectorsEngine
        Type: Map
        Schema:
          enabled: Enabled
      serverless_vector_acceleration:
        To: ServerlessVectorAcceleration
        Type: Map
        Schema:
          enabled: Enabled
  cluster_config:
    To: ClusterConfig
    Type: Map
    Schema:
      cold_storage_options:
        To: ColdStorageOptions
        Type: Map
        Schema:
          enabled: Enabled
      dedicated_master_count: DedicatedMasterCount
      dedicated_master_enabled: DedicatedMasterEnabled
      dedicated_master_type: DedicatedMasterType
      instance_count: InstanceCount
      instance_type: InstanceType
      multi_az_with_standby_enabled: MultiAZWithStandbyEnabled
      node_options:
        To: NodeOptions
        Type: List
        Schema:
          node_config:
            To: NodeConfig
            Type: Map
            Schema:
              count: Count
              enabled: Enabled
              type: Type
          node_type: NodeType
      warm_count: WarmCount
      warm_enabled: WarmEnabled
      warm_type: WarmType
      zone_awareness_config:
        To: ZoneAwarenessConfig
        Type: Map
        Schema:
          availability_zone_count: AvailabilityZoneCount
      zone_awareness_enabled: ZoneAwarenessEnabled
  cognito_options:
    To: CognitoOptions
    Type: Map
    Schema:
      enabled: Enabled
      identity_pool_id: IdentityPoolId
      role_arn: RoleArn
      user_pool_id: UserPoolId
  deployment_strategy_options:
    To: DeploymentStrategyOptions
    Type: Map
    Schema:
      deployment_strategy: DeploymentStrategy
  domain_endpoint_options:
    To: DomainEndpointOptions
    Type: Map
    Schema:
      custom_endpoint: CustomEndpoint
      custom_endpoint_certificate_arn: CustomEndpointCertificateArn
      custom_endpoint_enabled: CustomEndpointEnabled
      enforce_https: EnforceHTTPS
      tls_security_policy: TLSSecurityPolicy
  domain_name: DomainName
  ebs_options:
    To: EBSOptions
    Type: Map
    Schema:
      ebs_enabled: EBSEnabled
      iops: Iops
      throughput: Throughput
      volume_size: VolumeSize
      volume_type: VolumeType
  engine_version: EngineVersion
  identity_center_options:
    To: IdentityCenterOptions
    Type: Map
    Schema:
      enabled_api_access: EnabledAPIAccess
      identity_center_instance_arn: IdentityCenterInstanceARN
      roles_key: RolesKey
      subject_key: SubjectKey
  ip_address_type: IPAddressType
  off_peak_window_options:
    To: OffPeakWindowOptions
    Type: Map
    Schema:
      enabled: Enabled
      off_peak_window:
        To: OffPeakWindow
        Type: Map
        Schema:
          window_start_time:
            To: WindowStartTime
            Type: Map
            Schema:
              hours: Hours
              minutes: Minutes
  snapshot_options:
    To: SnapshotOptions
    Type: Map
    Schema:
      automated_snapshot_start_hour: AutomatedSnapshotStartHour
  software_update_options:
    To: SoftwareUpdateOptions
    Type: Map
    Schema:
      auto_software_update_enabled: AutoSoftwareUpdateEnabled
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_options:
    To: VPCOptions
    Type: Map
    Schema:
      security_group_ids: SecurityGroupIds
      subnet_ids: SubnetIds
Attributes:
  arn: Arn
  endpoint: DomainEndpoint
  endpoint_v2: DomainEndpointV2
# Unmapped: access_policies, aiml_options.natural_language_query_generation_options, auto_tune_options, encrypt_at_rest, log_publishing_options, node_to_node_encryption
