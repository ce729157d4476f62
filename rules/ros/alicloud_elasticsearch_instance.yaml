Version: 1
ResourceType: {From: alicloud_elasticsearch_instance, To: ALIYUN::ElasticSearch::Instance}
Properties:
  version: Version
  description: Description
  vswitch_id: VSwitchId
  password: {To: Password, Secret: true}
  kms_encrypted_password: {Unsupported: ROS cannot decrypt a password; give the password itself as a sensitive variable}
  instance_category: InstanceCategory
  zone_count: ZoneCount
  resource_group_id: ResourceGroupId
  instance_charge_type: InstanceChargeType
  payment_type: {To: InstanceChargeType, Values: {PayAsYouGo: PostPaid, Subscription: PrePaid}}
  period: {To: Period, Value: 'self.instance_charge_type == "PrePaid" || self.payment_type == "Subscription" ? value : null'}
  data_node_amount: DataNode.Amount
  data_node_spec: DataNode.Spec
  data_node_disk_size: DataNode.DiskSize
  data_node_disk_type: DataNode.DiskType
  data_node_disk_encrypted: DataNode.DiskEncryption
  data_node_disk_performance_level: DataNode.PerformanceLevel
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
  public_whitelist: PublicWhitelist
  kibana_whitelist: KibanaWhitelist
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
  instance_charge_type: {Value: 'self.payment_type == "Subscription" ? "PrePaid" : "PostPaid"'}
  payment_type: {Value: 'self.instance_charge_type == "PrePaid" ? "Subscription" : "PayAsYouGo"'}
