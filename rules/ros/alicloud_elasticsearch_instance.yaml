Version: 1
ResourceType: {From: alicloud_elasticsearch_instance, To: ALIYUN::ElasticSearch::Instance}
Properties:
  # The provider reads back the service's spelling, which may have a patch number.
  version: {To: Version, Rewritten: true}
  description: Description
  vswitch_id: VSwitchId
  password: {To: Password, Secret: true}
  kms_encrypted_password: {Unsupported: ROS cannot decrypt a password; give the password itself as a sensitive variable}
  instance_category: InstanceCategory
  zone_count: {To: ZoneCount, ZeroIsUnset: true}
  resource_group_id: ResourceGroupId
  instance_charge_type: InstanceChargeType
  payment_type: {To: InstanceChargeType, Values: {PayAsYouGo: PostPaid, Subscription: PrePaid}}
  period: {To: Period, Value: 'self.instance_charge_type == "PrePaid" || self.payment_type == "Subscription" ? value : null'}
  data_node_amount: DataNode.Amount
  data_node_spec: DataNode.Spec
  data_node_disk_size: DataNode.DiskSize
  data_node_disk_type: DataNode.DiskType
  data_node_disk_encrypted: DataNode.DiskEncryption
  data_node_disk_performance_level: {To: DataNode.PerformanceLevel, When: 'first(self.data_node_disk_type, "cloud_essd") == "cloud_essd"'}
  data_node_configuration:
    To: DataNode
    Type: Map
    Schema: {amount: Amount, spec: Spec, disk: DiskSize, disk_type: DiskType, disk_encryption: DiskEncryption, performance_level: PerformanceLevel}
  master_node_spec: MasterNode.Spec
  master_node_disk_type: MasterNode.DiskType
  master_configuration:
    To: MasterNode
    Type: Map
    Schema: {amount: Amount, spec: Spec, disk: DiskSize, disk_type: DiskType}
  kibana_node_spec: KibanaNode.Spec
  kibana_configuration:
    To: KibanaNode
    Type: Map
    Schema:
      spec: Spec
      amount: {Only: [1], Harmless: ROS makes one Kibana node}
      disk: {Only: [0], Harmless: a Kibana node has no data disk}
  enable_public: EnablePublic
  enable_kibana_public_network: EnableKibanaPublic
  enable_kibana_private_network: EnableKibanaPrivate
  private_whitelist: PrivateWhitelist
  # The provider drops a whitelist while its public address is off. If Kibana's flag is unset, it goes by
  # what the service chose, from the second apply on, so that list is kept.
  public_whitelist: {To: PublicWhitelist, When: 'self.enable_public == true'}
  kibana_whitelist: {To: KibanaWhitelist, When: 'self.enable_kibana_public_network != false'}
  protocol: {Default: HTTP, Only: [HTTP], Harmless: a new instance speaks HTTP}
  force: {Harmless: it only steers later changes}
  update_strategy: {Harmless: it only steers later changes}
  order_action_type: {Harmless: it only steers later changes}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: InstanceId
  domain: Domain
  port: Port
  public_domain: PublicDomain
  kibana_domain: KibanaDomain
  kibana_port: KibanaPort
  status: Status
  version: Version
  instance_charge_type: {Value: 'self.payment_type == "Subscription" ? "PrePaid" : "PostPaid"'}
  payment_type: {Value: 'self.instance_charge_type == "PrePaid" ? "Subscription" : "PayAsYouGo"'}
Checked: source
