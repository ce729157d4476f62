Version: 1
ResourceType: {From: aws_opensearch_domain, To: AWS::OpenSearchService::Domain}
Properties:
  domain_name: DomainName
  engine_version: EngineVersion
  advanced_options: AdvancedOptions
  ip_address_type: IPAddressType
  access_policies: {To: AccessPolicies, Handler: json_load}
  cluster_config:
    To: ClusterConfig
    Type: Map
    Schema:
      instance_type: {To: InstanceType, Default: m3.medium.search}
      dedicated_master_type: {To: DedicatedMasterType, Value: 'block.dedicated_master_enabled ? value : null'}
      warm_type: {To: WarmType, Value: 'block.warm_enabled ? value : null'}
      instance_count: {To: InstanceCount, Default: 1}
      dedicated_master_enabled: {To: DedicatedMasterEnabled, Default: false}
      dedicated_master_count: {To: DedicatedMasterCount, ZeroIsUnset: true, Value: 'block.dedicated_master_enabled ? value : null'}
      warm_enabled: {To: WarmEnabled, Default: false}
      warm_count: {To: WarmCount, Value: 'block.warm_enabled ? value : null'}
      zone_awareness_enabled: {To: ZoneAwarenessEnabled, Default: false}
      zone_awareness_config:
        To: ZoneAwarenessConfig.AvailabilityZoneCount
        Value: '[for count in [first(value[0].availability_zone_count, 2)] : block.zone_awareness_enabled ? count : null][0]'
      cold_storage_options: {To: ColdStorageOptions, Type: Map, Schema: {enabled: Enabled}}
      multi_az_with_standby_enabled: {To: MultiAZWithStandbyEnabled, Default: false}
      node_options:
        To: NodeOptions
        Type: List
        Schema:
          node_type: NodeType
          node_config:
            To: NodeConfig
            Type: Map
            Schema:
              enabled: Enabled
              count: {To: Count, When: 'first(block.enabled, false)'}
              type: {To: Type, When: 'first(block.enabled, false)'}
  ebs_options:
    To: EBSOptions
    Type: Map
    Schema:
      ebs_enabled: EBSEnabled
      volume_size: {To: VolumeSize, ZeroIsUnset: true, Value: 'block.ebs_enabled ? value : null'}
      volume_type: {To: VolumeType, Value: 'block.ebs_enabled ? value : null'}
      iops: {To: Iops, ZeroIsUnset: true, Value: 'block.ebs_enabled && !contains(["gp2", "standard"], first(block.volume_type, "gp3")) ? value : null', Unpinned: it follows from the type and size}
      throughput: {To: Throughput, Value: 'block.ebs_enabled && first(block.volume_type, "gp3") == "gp3" ? value : null', Unpinned: it follows from the type and size}
  encrypt_at_rest: {To: EncryptionAtRestOptions, Type: Map, Schema: {enabled: Enabled, kms_key_id: {To: KmsKeyId, Value: 'block.enabled ? value : null'}}}
  node_to_node_encryption: {To: NodeToNodeEncryptionOptions, Type: Map, Schema: {enabled: Enabled}}
  vpc_options: {To: VPCOptions, Type: Map, Schema: {security_group_ids: SecurityGroupIds, subnet_ids: SubnetIds}}
  domain_endpoint_options:
    To: DomainEndpointOptions
    Type: Map
    Schema:
      enforce_https: {To: EnforceHTTPS, Default: true}
      tls_security_policy: TLSSecurityPolicy
      custom_endpoint_enabled: {To: CustomEndpointEnabled, Default: false}
      custom_endpoint: {To: CustomEndpoint, Value: 'block.custom_endpoint_enabled ? value : null'}
      custom_endpoint_certificate_arn: {To: CustomEndpointCertificateArn, Value: 'block.custom_endpoint_enabled ? value : null'}
  advanced_security_options:
    To: AdvancedSecurityOptions
    Type: Map
    Schema:
      enabled: Enabled
      anonymous_auth_enabled: {To: AnonymousAuthEnabled, Value: 'block.enabled ? value : null'}
      internal_user_database_enabled: {To: InternalUserDatabaseEnabled, Default: false, Value: 'block.enabled ? value : null'}
      jwt_options: {To: JWTOptions, Type: Map, Schema: {enabled: Enabled, public_key: PublicKey, roles_key: RolesKey, subject_key: SubjectKey}}
      master_user_options:
        Type: Map
        Schema:
          master_user_arn: {To: MasterUserOptions.MasterUserARN, Value: 'self.advanced_security_options[0].enabled ? value : null'}
          master_user_name: {To: MasterUserOptions.MasterUserName, Value: 'self.advanced_security_options[0].enabled ? value : null'}
          master_user_password: {To: MasterUserOptions.MasterUserPassword, Secret: true, Value: 'self.advanced_security_options[0].enabled ? value : null'}
  cognito_options:
    To: CognitoOptions
    Type: Map
    Schema:
      enabled: {To: Enabled, Default: false}
      identity_pool_id: {To: IdentityPoolId, Value: 'block.enabled ? value : null'}
      user_pool_id: {To: UserPoolId, Value: 'block.enabled ? value : null'}
      role_arn: {To: RoleArn, Value: 'block.enabled ? value : null'}
  log_publishing_options:
    To: LogPublishingOptions
    Value: '{for o in value : o.log_type => {CloudWatchLogsLogGroupArn = o.cloudwatch_log_group_arn, Enabled = first(o.enabled, true)}}'
  off_peak_window_options:
    To: OffPeakWindowOptions
    Type: Map
    Schema:
      # A new domain always has the window, so the provider does not send false.
      enabled: {To: Enabled, ZeroIsUnset: true}
      off_peak_window:
        To: OffPeakWindow
        Type: Map
        Schema: {window_start_time: {To: WindowStartTime, Type: Map, Schema: {hours: {To: Hours, Default: 0}, minutes: {To: Minutes, Default: 0}}}}
  snapshot_options: {To: SnapshotOptions, Type: Map, Schema: {automated_snapshot_start_hour: AutomatedSnapshotStartHour}}
  software_update_options: {To: SoftwareUpdateOptions, Type: Map, Schema: {auto_software_update_enabled: AutoSoftwareUpdateEnabled}}
  auto_tune_options: {Unsupported: CloudFormation has no settings for Auto-Tune}
  tags: {To: Tags, Handler: tags_dict_to_list}
# Without it a new version replaces the domain, where Terraform upgrades it.
Beside: {UpdatePolicy: '{EnableVersionUpgrade = true}'}
Identity: self.domain_name
Attributes:
  id: {To: Arn, Detached: '"arn:${partition}:es:${region}:${account}:domain/${self.domain_name}"'}
  arn: {To: Arn, Detached: '"arn:${partition}:es:${region}:${account}:domain/${self.domain_name}"'}
  domain_id: Id
  endpoint: DomainEndpoint
  endpoint_v2: {Value: 'self.ip_address_type == "dualstack" ? att("DomainEndpointV2") : null'}
  dashboard_endpoint: {Value: '"${att("DomainEndpoint")}/_dashboards"'}
  dashboard_endpoint_v2: {Value: 'self.ip_address_type == "dualstack" ? "${att("DomainEndpointV2")}/_dashboards" : null'}
  kibana_endpoint: {Value: '"${att("DomainEndpoint")}/_plugin/kibana/"'}
Checked:
  Against: requests
  Differences:
    - Sent: [AnonymousAuthEnabled=false, OffPeakWindowOptions.Enabled=true]
      Reason: a new domain has these unless asked
    - Sent: [EncryptionAtRestOptions.KmsKeyId=arn:aws:kms:us-east-1:123456789012:key/11111111-2222-3333-4444-555555555555]
      Reason: encryption is off, so no key is used
