Version: 1
Draft: true
ResourceType: {From: alicloud_db_instance, To: ALIYUN::RDS::DBInstance}
Properties:
  auto_renew: AutoRenew
  auto_upgrade_minor_version: AutoUpgradeMinorVersion
  bursting_enabled: BurstingEnabled
  category: Category
  cold_data_enabled: ColdDataEnabled
  connection_string_prefix: ConnectionStringPrefix
  db_instance_storage_type: DBInstanceStorageType
  db_param_group_id: DBParamGroupId
  db_time_zone: DBTimeZone
  deletion_protection: {To: DeletionProtection, Default: false}
  encryption_key: EncryptionKey
  engine: Engine
  engine_version: EngineVersion
  instance_storage: DBInstanceStorage
  maintain_time: MaintainTime
  port: Port
  private_ip_address: PrivateIpAddress
  released_keep_policy: ReleasedKeepPolicy
  resource_group_id: ResourceGroupId
  role_arn: RoleARN
  security_group_id: SecurityGroupId
  serverless_config:
    To: ServerlessConfig
    Type: Map
    Schema:
      auto_pause: AutoPause
      max_capacity: MaxCapacity
      min_capacity: MinCapacity
      switch_force: SwitchForce
  storage_auto_scale: StorageAutoScale
  storage_threshold: StorageThreshold
  storage_upper_bound: StorageUpperBound
  tags: Tags
  vpc_id: VpcId
  vswitch_id: VSwitchId
  zone_id: ZoneId
Attributes:
  id: DBInstanceId
# Unmapped: acl, auto_renew_period, babelfish_config, babelfish_port, ca_type, client_ca_cert, client_ca_enabled, client_cert_revocation_list, client_crl_enabled, collation, collect_stat_mode, db_instance_ip_array_attribute, db_instance_ip_array_name, db_is_ignore_case, direction, effective_time, force, force_delete, force_encryption, force_restart, fresh_white_list_readins, ha_config, instance_charge_type, instance_name, instance_type, manual_ha_time, modify_mode, monitoring_period, node_id, optimized_writes, parameters, period, pg_bouncer_enabled, pg_hba_conf, recovery_model, replication_acl, security_group_ids, security_ip_mode, security_ip_type, security_ips, server_cert, server_key, sql_collector_config_value, sql_collector_status, ssl_action, ssl_certificate, ssl_connection_string, ssl_password, switch_time, target_minor_version, tcp_connection_type, tde_certificate, tde_db_name, tde_encryption_key, tde_password, tde_private_key, tde_status, template_id_list, time_zone, upgrade_db_instance_kernel_version, upgrade_time, whitelist_network_type, zone_id_slave_a, zone_id_slave_b
