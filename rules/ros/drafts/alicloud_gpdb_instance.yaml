Version: 1
Draft: true
ResourceType: {From: alicloud_gpdb_instance, To: ALIYUN::GPDB::DBInstance}
Properties:
  create_sample_data: CreateSampleData
  db_instance_category: DBInstanceCategory
  db_instance_class: DBInstanceClass
  db_instance_mode: DBInstanceMode
  description: DBInstanceDescription
  encryption_key: EncryptionKey
  encryption_type: EncryptionType
  engine_version: EngineVersion
  instance_group_count: DBInstanceGroupCount
  instance_spec: InstanceSpec
  master_cu: MasterCU
  master_node_num: MasterNodeNum
  private_ip_address: PrivateIpAddress
  prod_type: ProdType
  seg_disk_performance_level: SegDiskPerformanceLevel
  seg_node_num: SegNodeNum
  seg_storage_type: SegStorageType
  serverless_mode: ServerlessMode
  serverless_resource: ServerlessResource
  storage_size: StorageSize
  tags: {To: Tags, Handler: tags_dict_to_list}
  vector_configuration_status: VectorConfigurationStatus
  vpc_id: VPCId
  vswitch_id: VSwitchId
  zone_id: ZoneId
Attributes:
  connection_string: ConnectionString
  id: DBInstanceId
  port: Port
# Unmapped: availability_zone, backup_id, cache_storage_size, data_share_status, engine, instance_charge_type, instance_network_type, ip_whitelist, maintain_end_time, maintain_start_time, minor_version, parameters, payment_type, period, resource_group_id, resource_management_mode, security_ip_list, src_db_instance_name, ssl_enabled, status, used_time
