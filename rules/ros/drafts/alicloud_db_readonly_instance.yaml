Version: 1
Draft: true
ResourceType: {From: alicloud_db_readonly_instance, To: ALIYUN::RDS::ReadOnlyDBInstance}
Properties:
  auto_renew: AutoRenew
  db_instance_storage_type: DBInstanceStorageType
  deletion_protection: DeletionProtection
  engine_version: EngineVersion
  instance_storage: DBInstanceStorage
  period: Period
  resource_group_id: ResourceGroupId
  tags: Tags
  vswitch_id: VSwitchId
  zone_id: ZoneId
Attributes:
  connection_string: ConnectionString
  port: Port
# Unmapped: acl, auto_renew_period, ca_type, client_ca_cert, client_ca_enabled, client_cert_revocation_list, client_crl_enabled, db_instance_ip_array_attribute, db_instance_ip_array_name, direction, effective_time, force_restart, instance_charge_type, instance_name, instance_type, master_db_instance_id, modify_mode, parameters, replication_acl, security_ip_type, security_ips, server_cert, server_key, ssl_enabled, switch_time, target_minor_version, upgrade_db_instance_kernel_version, upgrade_time, whitelist_network_type
