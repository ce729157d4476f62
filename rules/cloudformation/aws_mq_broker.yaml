Version: 1
ResourceType: {From: aws_mq_broker, To: AWS::AmazonMQ::Broker}
Properties:
  broker_name: BrokerName
  engine_type: {To: EngineType, Value: 'upper(value)'}
  engine_version: EngineVersion
  host_instance_type: HostInstanceType
  deployment_mode: {To: DeploymentMode, Default: SINGLE_INSTANCE, Value: 'upper(value)'}
  publicly_accessible: {To: PubliclyAccessible, Default: false}
  auto_minor_version_upgrade: {To: AutoMinorVersionUpgrade, Default: false}
  authentication_strategy: {To: AuthenticationStrategy, Value: 'upper(value)'}
  storage_type: {To: StorageType, Value: 'upper(value)'}
  security_groups: SecurityGroups
  subnet_ids: SubnetIds
  configuration: {To: Configuration, Type: Map, Schema: {id: Id, revision: {To: Revision, ZeroIsUnset: true}}}
  encryption_options: {To: EncryptionOptions, Type: Map, Schema: {kms_key_id: KmsKeyId, use_aws_owned_key: {To: UseAwsOwnedKey, Default: true}}}
  logs: {To: Logs, Type: Map, Schema: {general: General, audit: {To: Audit, Value: 'upper(self.engine_type) == "RABBITMQ" ? null : value'}}}
  maintenance_window_start_time:
    To: MaintenanceWindowStartTime
    Type: Map
    Schema:
      day_of_week: DayOfWeek
      time_of_day: TimeOfDay
      time_zone: TimeZone
  user:
    To: Users
    Type: List
    Schema:
      username: Username
      password: Password
      console_access: ConsoleAccess
      groups: Groups
      replication_user: ReplicationUser
  apply_immediately: {Harmless: it only says when later changes apply}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: Arn
Checked:
  Against: requests
  Differences:
    - Sent: [authenticationStrategy=simple, engineType=ActiveMQ, engineType=RabbitMQ, storageType=efs]
      Written: [AuthenticationStrategy=SIMPLE, EngineType=ACTIVEMQ, EngineType=RABBITMQ, StorageType=EFS]
      Reason: the provider passes any case on, and the template has that of the API's own lists
    - Sent: [consoleAccess=false, replicationUser=false]
      Reason: a user has neither unless asked
