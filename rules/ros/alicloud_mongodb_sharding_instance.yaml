Version: 1
ResourceType: {From: alicloud_mongodb_sharding_instance, To: ALIYUN::MONGODB::ShardingInstance}
Let:
  vswitch: self.vswitch_id
  outside: 'given(vswitch) && peer_type(vswitch) != "alicloud_vswitch"'
  vpc: 'given(self.vpc_id) ? self.vpc_id : !given(vswitch) ? null : outside ? att_of("VSwitch", "VpcId") : peer(vswitch, "vpc_id")'
  zone: 'given(self.zone_id) ? self.zone_id : !given(vswitch) ? null : outside ? att_of("VSwitch", "ZoneId") : peer(vswitch, "zone_id")'
Properties:
  engine_version: EngineVersion
  storage_engine: StorageEngine
  storage_type: StorageType
  protocol_type: ProtocolType
  secondary_zone_id: SecondaryZoneId
  hidden_zone_id: HiddenZoneId
  resource_group_id: ResourceGroupId
  restore_time: RestoreTime
  auto_renew: AutoRenew
  name: DBInstanceDescription
  vswitch_id: VSwitchId
  src_db_instance_id: SrcDBInstanceId
  account_password: {To: AccountPassword, Secret: true}
  kms_encrypted_password: {Unsupported: ROS cannot decrypt a password; give the password itself as a sensitive variable}
  instance_charge_type: {To: ChargeType, Default: PostPaid}
  period: {To: Period, Value: 'self.instance_charge_type == "PrePaid" ? value : null'}
  network_type: {To: NetworkType, Values: {Classic: CLASSIC, VPC: VPC}}
  security_ip_list: {To: SecurityIPArray, Handler: comma_join, Default: [127.0.0.1]}
  tde_status: {To: TDEStatus, Values: {enabled: true, disabled: false}}
  mongo_list: {To: Mongos, Type: List, Schema: {node_class: Class}}
  shard_list: {To: ReplicaSet, Type: List, Schema: {node_class: Class, node_storage: Storage, readonly_replicas: ReadonlyReplicas}}
  config_server_list: {To: ConfigServer, Type: List, Default: [{}], Schema: {node_class: {To: Class, Default: dds.cs.mid}, node_storage: {To: Storage, Default: 20}}}
  ssl_action: {Only: [Close], Harmless: SSL is off in a new instance}
  encrypted: {Only: [false], Harmless: disks are not encrypted unless asked}
  db_instance_release_protection: {Only: [false], Harmless: a new instance is not protected}
  order_type: {Harmless: it only steers later changes}
  tags: {To: Tags, Handler: tags_dict_to_list}
Constants: {SecurityIPArray: 127.0.0.1}
Set:
  VpcId: vpc
  ZoneId: zone
  NetworkType: 'given(vswitch) ? "VPC" : null'
Resources:
  VSwitch: {Type: DATASOURCE::VPC::VSwitch, When: 'outside && !(given(self.vpc_id) && given(self.zone_id))', Set: {VSwitchId: vswitch}}
Beside:
  # On destroy, the provider forgets a subscription and leaves it running.
  DeletionPolicy: 'mentions(self.instance_charge_type, "PrePaid") ? "Retain" : null'
Attributes:
  id: DBInstanceId
  vpc_id: {Value: vpc}
  zone_id: {Value: zone}
