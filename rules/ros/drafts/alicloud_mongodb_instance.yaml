Version: 1
Draft: true
ResourceType: {From: alicloud_mongodb_instance, To: ALIYUN::MONGODB::Instance}
Properties:
  account_password: {To: AccountPassword, Secret: true}
  auto_renew: AutoRenew
  db_instance_class: DBInstanceClass
  db_instance_storage: DBInstanceStorage
  engine_version: EngineVersion
  hidden_zone_id: HiddenZoneId
  instance_charge_type: ChargeType
  period: Period
  readonly_replicas: ReadonlyReplicas
  replication_factor: ReplicationFactor
  resource_group_id: ResourceGroupId
  restore_time: RestoreTime
  secondary_zone_id: SecondaryZoneId
  security_group_id: SecurityGroupId
  src_db_instance_id: SrcDBInstanceId
  storage_engine: StorageEngine
  storage_type: StorageType
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
  vswitch_id: VSwitchId
  zone_id: ZoneId
Attributes:
  replica_set_name: ReplicaSetName
# Unmapped: auto_renew_duration, backup_interval, backup_period, backup_retention_period, backup_retention_policy_on_cluster_deletion, backup_time, cloud_disk_encryption_key, db_instance_release_protection, effective_time, enable_backup_log, encrypted, encryption_key, encryptor_name, force_encryption, global_security_group_list, kms_encrypted_password, kms_encryption_context, log_backup_retention_period, maintain_end_time, maintain_start_time, name, network_type, order_type, parameters, provisioned_iops, role_arn, security_ip_groups, security_ip_list, snapshot_backup_type, ssl_action, tde_status
