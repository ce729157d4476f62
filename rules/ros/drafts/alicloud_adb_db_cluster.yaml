Version: 1
Draft: true
ResourceType: {From: alicloud_adb_db_cluster, To: ALIYUN::ADB::DBCluster}
Properties:
  compute_resource: ComputeResource
  db_cluster_category: DBClusterCategory
  db_cluster_class: DBClusterClass
  db_cluster_version: DBClusterVersion
  db_node_storage: DBNodeStorage
  description: DBClusterDescription
  elastic_io_resource: ElasticIOResource
  mode: Mode
  pay_type: PayType
  period: Period
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VPCId
  vswitch_id: VSwitchId
  zone_id: ZoneId
Attributes:
  connection_string: ConnectionString
  id: DBClusterId
# Unmapped: auto_renew_period, db_node_class, db_node_count, disk_encryption, disk_performance_level, elastic_io_resource_size, enable_ssl, kernel_version, kms_id, maintain_time, modify_type, payment_type, renewal_status, security_ips, switch_mode
