Version: 1
ResourceType: {From: alicloud_mongodb_instance, To: ALIYUN::MONGODB::Instance}
Properties:
  engine_version: {To: EngineVersion, Value: trimmed(value), Respelled: 'trim(value, " ")'}
  db_instance_class: {To: DBInstanceClass, Value: trimmed(value), Respelled: 'trim(value, " ")'}
  db_instance_storage: DBInstanceStorage
  storage_type: StorageType
  storage_engine: StorageEngine
  name: DBInstanceDescription
  account_password: {To: AccountPassword, Secret: true}
  kms_encrypted_password: {Unsupported: ROS cannot decrypt a password; give the password itself as a sensitive variable}
  replication_factor: ReplicationFactor
  vswitch_id: VSwitchId
  secondary_zone_id: SecondaryZoneId
  hidden_zone_id: HiddenZoneId
  security_group_id: SecurityGroupId
  resource_group_id: ResourceGroupId
  src_db_instance_id: SrcDBInstanceId
  restore_time: RestoreTime
  auto_renew: AutoRenew
  readonly_replicas: {To: ReadonlyReplicas, Value: 'value == 0 ? null : value'}
  instance_charge_type: {To: ChargeType, Default: PostPaid}
  period: {To: Period, Value: 'self.instance_charge_type == "PrePaid" ? value : null'}
  network_type: {To: NetworkType, Values: {Classic: CLASSIC, VPC: VPC}}
  security_ip_list: {To: SecurityIPArray, Handler: comma_join, Default: [127.0.0.1]}
  # The provider drops this before MongoDB 4.0.
  tde_status: {To: TDEStatus, Values: {enabled: true, disabled: false}, Value: 'value && !startswith(self.engine_version, "3.")'}
  ssl_action: {Only: [Close], Harmless: SSL is off in a new instance}
  encrypted: {Only: [false], Harmless: disks are not encrypted unless asked}
  db_instance_release_protection: {Only: [false], Harmless: a new instance is not protected}
  order_type: {Harmless: it only steers later changes}
  effective_time: {Harmless: it only steers later changes}
  tags: {To: Tags, Handler: tags_dict_to_list}
Constants: {SecurityIPArray: 127.0.0.1}
Set:
  VpcId: vpc
  ZoneId: zone
  NetworkType: 'given(self.vswitch_id) ? "VPC" : null'
Let:
  vswitch: self.vswitch_id
  outside: 'given(vswitch) && peer_type(vswitch) != "alicloud_vswitch"'
  vpc: 'given(self.vpc_id) ? self.vpc_id : !given(vswitch) ? null : outside ? att_of("VSwitch", "VpcId") : peer(vswitch, "vpc_id")'
  zone: 'given(self.zone_id) ? self.zone_id : !given(vswitch) ? null : outside ? att_of("VSwitch", "ZoneId") : peer(vswitch, "zone_id")'
Resources:
  VSwitch: {Type: DATASOURCE::VPC::VSwitch, When: 'outside && !(given(self.vpc_id) && given(self.zone_id))', Set: {VSwitchId: vswitch}}
Beside:
  # On destroy, the provider forgets a subscription and leaves it running. A subscription needs a period.
  DeletionPolicy: 'given(self.period) && self.instance_charge_type == "PrePaid" ? "Retain" : null'
Attributes:
  engine_version: {Value: self.engine_version}
  db_instance_class: {Value: self.db_instance_class}
  id: DBInstanceId
  replica_set_name: ReplicaSetName
  vpc_id: {Value: vpc}
  zone_id: {Value: zone}
Checked: source
