Version: 1
ResourceType: {From: alicloud_click_house_db_cluster, To: ALIYUN::ClickHouse::DBCluster}
Properties:
  category: Category
  db_cluster_version: DBClusterVersion
  db_cluster_description: DBClusterDescription
  db_node_group_count: DBNodeCount
  db_node_storage: DBNodeStorage
  storage_type: DbNodeStorageType
  encryption_key: EncryptionKey
  encryption_type: EncryptionType
  vswitch_id: VSwitchId
  period: Period
  used_time: UsedTime
  db_cluster_class: {To: DBClusterType, Warning: 'this goes to DBClusterType as in Alibaba Cloud''s own templates, though ROS documents other values for it; check the class after deployment'}
  db_cluster_network_type: {To: DBClusterNetworkType, Values: {vpc: VPC}}
  payment_type: {To: PaymentType, Values: {PayAsYouGo: Postpaid, Subscription: Prepaid}}
  renewal_status: {Only: [Normal], Harmless: a new cluster is not renewed unless asked}
  allocate_public_connection: {Only: [false], Harmless: a new cluster has no public address}
  status: {Only: [Running], Harmless: a new cluster runs}
Set: {VpcId: vpc, ZoneId: zone}
Let:
  vswitch: self.vswitch_id
  outside: 'given(vswitch) && peer_type(vswitch) != "alicloud_vswitch"'
  vpc: 'given(self.vpc_id) ? self.vpc_id : !given(vswitch) ? null : outside ? att_of("VSwitch", "VpcId") : peer(vswitch, "vpc_id")'
  zone: 'given(self.zone_id) ? self.zone_id : !given(vswitch) ? null : outside ? att_of("VSwitch", "ZoneId") : peer(vswitch, "zone_id")'
Resources:
  VSwitch: {Type: DATASOURCE::VPC::VSwitch, When: 'outside && !(given(self.vpc_id) && given(self.zone_id))', Set: {VSwitchId: vswitch}}
Beside:
  # On destroy, the provider forgets a subscription and leaves it running.
  DeletionPolicy: 'self.payment_type == "Subscription" ? "Retain" : null'
Attributes:
  id: DBClusterId
  connection_string: ConnectionString
  port: Port
  public_connection_string: PublicConnectionString
  vpc_id: VpcId
  zone_id: ZoneId
Checked: source
