Version: 1
ResourceType: {From: alicloud_rds_clone_db_instance, To: ALIYUN::RDS::DBInstanceClone}
Properties:
  source_db_instance_id: DBInstanceId
  backup_id: BackupId
  backup_type: BackupType
  restore_time: RestoreTime
  category: Category
  db_instance_class: DBInstanceClass
  db_instance_description: DBInstanceDescription
  db_instance_storage: {To: DBInstanceStorage, ZeroIsUnset: true}
  db_instance_storage_type: DBInstanceStorageType
  db_names: DbNames
  dedicated_host_group_id: DedicatedHostGroupId
  instance_network_type: InstanceNetworkType
  vpc_id: VpcId
  vswitch_id: VSwitchId
  zone_id: ZoneId
  private_ip_address: PrivateIpAddress
  port: Port
  connection_string_prefix: ConnectionStringPrefix
  maintain_time: MaintainTime
  period: {To: PeriodType, When: 'self.payment_type == "Subscription"'}
  used_time: {To: Period, When: 'self.payment_type == "Subscription"'}
  tags: Tags
  payment_type: {To: PayType, Values: {PayAsYouGo: Postpaid, Subscription: Prepaid, Serverless: Serverless}}
  security_ips: {To: SecurityIPList, Handler: comma_join}
  ssl_enabled: {To: SSLSetting, Values: {"0": Disabled, "1": EnabledForInnerConnection}}
  deletion_protection: {When: 'self.payment_type == "PayAsYouGo"', Only: [false], Harmless: a new instance is not protected}
  force_restart: {Harmless: it only steers later changes}
  effective_time: {Harmless: it only steers later changes}
  direction: {Harmless: it only steers later changes}
  switch_time: {Harmless: it only steers later changes}
Set:
  SlaveZoneIds: '[self.zone_id_slave_a, self.zone_id_slave_b]'
Attributes:
  id: DBInstanceId
  connection_string: InnerConnectionString
  port: InnerPort
  private_ip_address: InnerIPAddress
Checked: source
