Version: 1
Draft: true
ResourceType: {From: alicloud_elasticsearch_instance, To: ALIYUN::ElasticSearch::Instance}
Properties:
  data_node_configuration:
    To: DataNode
    Type: Map
    Schema:
      amount: Amount
      disk_encryption: DiskEncryption
      disk_type: DiskType
      performance_level: PerformanceLevel
      spec: Spec
  description: Description
  enable_public: EnablePublic
  instance_category: InstanceCategory
  instance_charge_type: InstanceChargeType
  kibana_whitelist: KibanaWhitelist
  password: {To: Password, Secret: true}
  period: Period
  private_whitelist: PrivateWhitelist
  public_whitelist: PublicWhitelist
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  version: Version
  vswitch_id: VSwitchId
  zone_count: ZoneCount
Attributes:
  domain: Domain
  id: InstanceId
  instance_charge_type: InstanceChargeType
  kibana_domain: KibanaDomain
  kibana_port: KibanaPort
  port: Port
  public_domain: PublicDomain
  status: Status
# Unmapped: auto_renew_duration, client_node_amount, client_node_configuration, client_node_spec, data_node_amount, data_node_configuration.disk, data_node_disk_encrypted, data_node_disk_performance_level, data_node_disk_size, data_node_disk_type, data_node_spec, enable_kibana_private_network, enable_kibana_public_network, force, kibana_configuration, kibana_node_spec, kibana_private_security_group_id, kibana_private_whitelist, kms_encrypted_password, kms_encryption_context, master_configuration, master_node_disk_type, master_node_spec, order_action_type, payment_type, protocol, renew_status, renewal_duration_unit, setting_config, update_strategy, warm_node_amount, warm_node_configuration, warm_node_disk_encrypted, warm_node_disk_size, warm_node_disk_type, warm_node_spec
