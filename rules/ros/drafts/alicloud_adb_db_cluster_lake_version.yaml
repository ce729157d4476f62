Version: 1
Draft: true
ResourceType: {From: alicloud_adb_db_cluster_lake_version, To: ALIYUN::ADBLake::DBCluster}
Properties:
  backup_set_id: BackupSetId
  compute_resource: ComputeResource
  db_cluster_description: DBClusterDescription
  db_cluster_version: DBClusterVersion
  disk_encryption: DiskEncryption
  kms_id: KmsId
  period: Period
  product_form: ProductForm
  reserved_node_count: ReservedNodeCount
  reserved_node_size: ReservedNodeSize
  resource_group_id: ResourceGroupId
  restore_to_time: RestoreToTime
  restore_type: RestoreType
  source_db_cluster_id: SourceDbClusterId
  storage_resource: StorageResource
  vpc_id: VPCId
  vswitch_id: VSwitchId
  zone_id: ZoneId
Attributes:
  connection_string: ConnectionString
  id: DBClusterId
# Unmapped: enable_default_resource_group, enable_ssl, payment_type, product_version, secondary_vswitch_id, secondary_zone_id, security_ips
