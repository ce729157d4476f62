Version: 1
Draft: true
ResourceType: {From: aws_elasticsearch_domain, To: AWS::Elasticsearch::Domain}
Properties:
  advanced_options: AdvancedOptions
  advanced_security_options:
    To: AdvancedSecurityOptions
    Type: Map
    Schema:
      enabled: Enabled
      internal_user_database_enabled: InternalUserDatabaseEnabled
      master_user_options:
        To: MasterUserOptions
        Type: Map
        Schema:
          master_user_arn: MasterUserARN
          master_user_name: MasterUserName
          master_user_password: {To: MasterUserPassword, Secret: true}
  cognito_options:
    To: CognitoOptions
    Type: Map
    Schema:
      enabled: Enabled
      identity_pool_id: IdentityPoolId
      role_arn: RoleArn
      user_pool_id: UserPoolId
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
      volume_size: VolumeSize
      volume_type: VolumeType
  elasticsearch_version: ElasticsearchVersion
  snapshot_options:
    To: SnapshotOptions
    Type: Map
    Schema:
      automated_snapshot_start_hour: AutomatedSnapshotStartHour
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
# Unmapped: access_policies, auto_tune_options, cluster_config, ebs_options.throughput, encrypt_at_rest, log_publishing_options, node_to_node_encryption
