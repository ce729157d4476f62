Version: 1
ResourceType: {From: alicloud_adb_db_cluster_lake_version, To: ALIYUN::ADBLake::DBCluster}
Properties:
  db_cluster_version: DBClusterVersion
  db_cluster_description: DBClusterDescription
  compute_resource: ComputeResource
  storage_resource: StorageResource
  vpc_id: VPCId
  vswitch_id: VSwitchId
  zone_id: ZoneId
  enable_default_resource_group: EnableDefaultResourcePool
  disk_encryption: DiskEncryption
  kms_id: KmsId
  product_form: ProductForm
  reserved_node_count: ReservedNodeCount
  reserved_node_size: ReservedNodeSize
  resource_group_id: ResourceGroupId
  source_db_cluster_id: SourceDbClusterId
  backup_set_id: BackupSetId
  restore_type: RestoreType
  restore_to_time: RestoreToTime
  payment_type: {To: PayType, Values: {PayAsYouGo: Postpaid, Subscription: Prepaid}}
  period: {To: Period, When: prepaid, Value: 'value > 9 ? value / 12 : value'}
  enable_ssl: {Only: [false], Harmless: SSL is off in a new cluster}
Let:
  prepaid: self.payment_type == "Subscription"
Set:
  PeriodType: '!given(self.period) || !prepaid ? null : self.period > 9 ? "Year" : "Month"'
Beside:
  # On destroy, the provider forgets a subscription and leaves it running.
  DeletionPolicy: 'prepaid ? "Retain" : null'
Attributes:
  id: DBClusterId
  connection_string: ConnectionString
Checked: source
