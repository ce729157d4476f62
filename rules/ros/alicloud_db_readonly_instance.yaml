Version: 1
ResourceType: {From: alicloud_db_readonly_instance, To: ALIYUN::RDS::ReadOnlyDBInstance}
Properties:
  zone_id: {Respelled: 'trim(value, " ")'}
  master_db_instance_id: DBInstanceId
  engine_version: {To: EngineVersion, Value: trimmed(value), Respelled: 'trim(value, " ")'}
  instance_type: {To: DBInstanceClass, Value: trimmed(value), Respelled: 'trim(value, " ")'}
  instance_storage: DBInstanceStorage
  db_instance_storage_type: DBInstanceStorageType
  instance_name: DBInstanceDescription
  vswitch_id: VSwitchId
  resource_group_id: ResourceGroupId
  deletion_protection: DeletionProtection
  tags: Tags
  instance_charge_type: {To: PayType, Default: Postpaid}
  period: {To: Period, Value: '!prepaid ? null : value > 9 ? floor(value / 12) : value'}
  auto_renew: {To: AutoRenew, Default: false, Value: prepaid && value}
  auto_renew_period: {Default: 1, When: prepaid && self.auto_renew, Only: [1], Harmless: ROS renews by the month}
  ssl_enabled: {Only: [0], Harmless: SSL is off in a new instance}
  force_restart: {Harmless: it only steers later changes}
  effective_time: {Harmless: it only steers later changes}
  direction: {Harmless: it only steers later changes}
  upgrade_time: {Harmless: it only steers later changes}
  switch_time: {Harmless: it only steers later changes}
Set:
  VPCId: vpc
  ZoneId: zone
  PeriodType: '!prepaid ? null : first(self.period, 1) > 9 ? "Year" : "Month"'
Let:
  prepaid: self.instance_charge_type == "Prepaid"
  vswitch: self.vswitch_id
  outside: 'given(vswitch) && peer_type(vswitch) != "alicloud_vswitch"'
  vpc: '!given(vswitch) ? null : outside ? att_of("VSwitch", "VpcId") : peer(vswitch, "vpc_id")'
  trimmed_zone: trimmed(self.zone_id)
  zone: 'given(self.zone_id) ? trimmed_zone : !given(vswitch) ? null : outside ? att_of("VSwitch", "ZoneId") : peer(vswitch, "zone_id")'
Resources:
  VSwitch: {Type: DATASOURCE::VPC::VSwitch, When: outside, Set: {VSwitchId: vswitch}}
Attributes:
  engine_version: {Value: self.engine_version}
  instance_type: {Value: self.instance_type}
  id: DBInstanceId
  connection_string: ConnectionString
  port: Port
  zone_id: {Value: zone}
Checked: source
