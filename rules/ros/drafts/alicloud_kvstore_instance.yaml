Version: 1
Draft: true
ResourceType: {From: alicloud_kvstore_instance, To: ALIYUN::REDIS::Instance}
Properties:
  engine_version: EngineVersion
  instance_charge_type: ChargeType
  instance_class: InstanceClass
  instance_name: InstanceName
  node_type: NodeType
  password: {To: Password, Secret: true}
  period: Period
  resource_group_id: ResourceGroupId
  secondary_zone_id: SecondaryZoneId
  security_group_id: SecurityGroupId
  shard_count: ShardCount
  tags: {To: Tags, Handler: tags_dict_to_list}
  vswitch_id: VSwitchId
  zone_id: ZoneId
Attributes:
  bandwidth: Bandwidth
  capacity: Capacity
  connection_domain: ConnectionDomain
  engine_version: EngineVersion
  id: InstanceId
  instance_charge_type: ChargeType
  instance_name: InstanceName
  node_type: NodeType
  private_ip: PrivateIp
  qps: QPS
  resource_group_id: ResourceGroupId
  zone_id: ZoneId
# Unmapped: auto_renew, auto_renew_period, auto_use_coupon, availability_zone, backup_id, backup_period, backup_time, bandwidth, business_info, capacity, config, connection_string_prefix, coupon_no, db_instance_name, dedicated_host_group_id, dry_run, effective_time, enable_backup_log, enable_public, encryption_key, encryption_name, force_upgrade, global_instance, global_instance_id, instance_release_protection, instance_type, is_auto_upgrade_open, kms_encrypted_password, kms_encryption_context, maintain_end_time, maintain_start_time, modify_mode, order_type, parameters, payment_type, port, private_connection_port, private_connection_prefix, private_ip, read_only_count, replica_count, restore_time, role_arn, security_ip_group_attribute, security_ip_group_name, security_ips, slave_read_only_count, slave_replica_count, srcdb_instance_id, ssl_enable, tde_status, vpc_auth_mode
