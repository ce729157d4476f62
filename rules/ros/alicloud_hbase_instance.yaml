Version: 1
ResourceType: {From: alicloud_hbase_instance, To: ALIYUN::HBase::Cluster}
Properties:
  zone_id: {Respelled: 'trim(value, " ")'}
  name: ClusterName
  engine: {To: Engine, Default: hbase}
  engine_version: {To: EngineVersion, Value: trimmed(value), Respelled: 'trim(value, " ")'}
  master_instance_type: {To: MasterInstanceType, Value: trimmed(value), Respelled: 'trim(value, " ")'}
  core_instance_type: {To: CoreInstanceType, Value: trimmed(value), Respelled: 'trim(value, " ")'}
  core_instance_quantity: {To: NodeCount, Default: 2}
  core_disk_type: {To: DiskType, When: 'self.engine != "bds"'}
  core_disk_size: {To: DiskSize, Default: 400, Value: 'self.engine == "bds" ? null : value'}
  vswitch_id: VSwitchId
  ip_white: SecurityIPList
  cold_storage_size: {To: ColdStorageSize, Default: 0, Value: 'value == 0 ? null : value'}
  deletion_protection: {To: DeletionProtection, Default: true}
  pay_type: {To: PayType, Default: PostPaid, Values: {PostPaid: Postpaid, PrePaid: Prepaid}}
  duration: {To: Period, Value: 'self.pay_type != "PrePaid" ? null : value > 9 ? value / 12 : value'}
  # The provider asks for monthly renewal whenever this is set, even to false.
  auto_renew: {To: AutoRenewPeriod, When: 'self.pay_type == "PrePaid"', Value: "1"}
  immediate_delete_flag:
    OnDelete: ROS has no such setting, so the service may hold the cluster for a while after the stack is deleted; release it by hand if it must go at once
Set:
  VpcId: vpc
  ZoneId: zone
  PeriodUnit: '!given(self.duration) || self.pay_type != "PrePaid" ? null : self.duration > 9 ? "year" : "month"'
Let:
  vswitch: self.vswitch_id
  outside: 'given(vswitch) && peer_type(vswitch) != "alicloud_vswitch"'
  vpc: 'given(self.vpc_id) ? self.vpc_id : !given(vswitch) ? null : outside ? att_of("VSwitch", "VpcId") : peer(vswitch, "vpc_id")'
  trimmed_zone: trimmed(self.zone_id)
  zone: 'given(self.zone_id) ? trimmed_zone : !given(vswitch) ? null : outside ? att_of("VSwitch", "ZoneId") : peer(vswitch, "zone_id")'
Resources:
  VSwitch: {Type: DATASOURCE::VPC::VSwitch, When: 'outside && !(given(self.vpc_id) && given(self.zone_id))', Set: {VSwitchId: vswitch}}
Checks:
  - When: 'given(self.auto_renew) && self.pay_type == "PrePaid" && !self.auto_renew'
    Argument: auto_renew
    Warning: the provider asks for monthly renewal even when this is false, and so does the template; remove the argument to have none
Attributes:
  engine_version: {Value: self.engine_version}
  master_instance_type: {Value: self.master_instance_type}
  core_instance_type: {Value: self.core_instance_type}
  id: ClusterId
  vpc_id: {Value: vpc}
  zone_id: {Value: zone}
Checked: source
