Version: 1
ResourceType: {From: alicloud_adb_db_cluster, To: ALIYUN::ADB::DBCluster}
Properties:
  db_cluster_category: DBClusterCategory
  db_cluster_version: {To: DBClusterVersion, Default: "3.0"}
  db_node_class: DBClusterClass
  db_cluster_class: {To: DBClusterClass, When: '!given(self.db_node_class)'}
  db_node_count: {To: DBNodeGroupCount, ZeroIsUnset: true}
  db_node_storage: {To: DBNodeStorage, ZeroIsUnset: true}
  compute_resource: {To: ComputeResource, When: 'self.mode != "reserver"'}
  elastic_io_resource: {To: ElasticIOResource, When: 'self.mode != "reserver"'}
  description: DBClusterDescription
  vswitch_id: VSwitchId
  resource_group_id: ResourceGroupId
  mode: {To: Mode, Values: {reserver: Reserver, flexible: Flexible}}
  payment_type: {To: PayType, Values: {PayAsYouGo: Postpaid, Subscription: Prepaid}}
  pay_type: {To: PayType, Values: {PostPaid: Postpaid, PrePaid: Prepaid}}
  period: {To: Period, When: prepaid, Value: 'value > 9 ? value / 12 : value'}
  security_ips: {Unsupported: ROS cannot set the whitelist of an AnalyticDB cluster}
  maintain_time: {Unsupported: ROS cannot set the maintenance window of an AnalyticDB cluster}
  disk_encryption: {Only: [false], Harmless: disks are not encrypted unless asked}
  enable_ssl: {Only: [false], Harmless: SSL is off in a new cluster}
  modify_type: {Harmless: it only steers later changes}
  switch_mode: {Harmless: it only steers later changes}
  tags: {To: Tags, Handler: tags_dict_to_list}
Constants: {PayType: Postpaid}
Set:
  VPCId: vpc
  ZoneId: zone
  PeriodType: '!given(self.period) || !prepaid ? null : self.period > 9 ? "Year" : "Month"'
Let:
  prepaid: self.payment_type == "Subscription" || self.pay_type == "PrePaid"
  vswitch: self.vswitch_id
  outside: 'given(vswitch) && peer_type(vswitch) != "alicloud_vswitch"'
  vpc: 'given(self.vpc_id) ? self.vpc_id : !given(vswitch) ? null : outside ? att_of("VSwitch", "VpcId") : peer(vswitch, "vpc_id")'
  zone: 'given(self.zone_id) ? self.zone_id : !given(vswitch) ? null : outside ? att_of("VSwitch", "ZoneId") : peer(vswitch, "zone_id")'
Resources:
  VSwitch: {Type: DATASOURCE::VPC::VSwitch, When: 'outside && !(given(self.vpc_id) && given(self.zone_id))', Set: {VSwitchId: vswitch}}
Attributes:
  id: DBClusterId
  connection_string: ConnectionString
  vpc_id: {Value: vpc}
  zone_id: {Value: zone}
Checked: source
