Version: 1
Draft: true
ResourceType: {From: aws_mq_broker, To: AWS::AmazonMQ::Broker}
Properties:
  authentication_strategy: AuthenticationStrategy
  auto_minor_version_upgrade: AutoMinorVersionUpgrade
  broker_name: BrokerName
  configuration:
    To: Configuration
    Type: Map
    Schema:
      id: Id
      revision: Revision
  data_replication_mode: DataReplicationMode
  data_replication_primary_broker_arn: DataReplicationPrimaryBrokerArn
  deployment_mode: DeploymentMode
  encryption_options:
    To: EncryptionOptions
    Type: Map
    Schema:
      kms_key_id: KmsKeyId
      use_aws_owned_key: UseAwsOwnedKey
  engine_type: EngineType
  engine_version: EngineVersion
  host_instance_type: HostInstanceType
  ldap_server_metadata:
    To: LdapServerMetadata
    Type: Map
    Schema:
      hosts: Hosts
      role_base: RoleBase
      role_name: RoleName
      role_search_matching: RoleSearchMatching
      role_search_subtree: RoleSearchSubtree
      service_account_password: {To: ServiceAccountPassword, Secret: true}
      service_account_username: ServiceAccountUsername
      user_base: UserBase
      user_role_name: UserRoleName
      user_search_matching: UserSearchMatching
      user_search_subtree: UserSearchSubtree
  logs:
    To: Logs
    Type: Map
    Schema:
      general: General
  maintenance_window_start_time:
    To: MaintenanceWindowStartTime
    Type: Map
    Schema:
      day_of_week: DayOfWeek
      time_of_day: TimeOfDay
      time_zone: TimeZone
  publicly_accessible: PubliclyAccessible
  security_groups: SecurityGroups
  storage_type: StorageType
  subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
  user:
    To: Users
    Type: List
    Schema:
      console_access: ConsoleAccess
      groups: Groups
      password: {To: Password, Secret: true}
      replication_user: ReplicationUser
      username: Username
Attributes:
  arn: Arn
# Unmapped: apply_immediately, logs.audit
