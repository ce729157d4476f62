Version: 1
Draft: true
ResourceType: {From: alicloud_ecs_disk, To: ALIYUN::ECS::Disk}
Properties:
  bursting_enabled: BurstingEnabled
  category: {To: DiskCategory, Default: cloud_efficiency}
  delete_auto_snapshot: DeleteAutoSnapshot
  description: Description
  disk_name: DiskName
  encrypted: Encrypted
  instance_id: InstanceId
  kms_key_id: KMSKeyId
  multi_attach: MultiAttach
  name: DiskName
  performance_level: PerformanceLevel
  provisioned_iops: ProvisionedIops
  resource_group_id: ResourceGroupId
  size: Size
  snapshot_id: SnapshotId
  storage_set_id: StorageSetId
  storage_set_partition_number: StorageSetPartitionNumber
  tags: {To: Tags, Handler: tags_dict_to_list}
  zone_id: ZoneId
Attributes:
  id: DiskId
  status: Status
# Unmapped: advanced_features, availability_zone, dedicated_block_storage_cluster_id, delete_with_instance, dry_run, enable_auto_snapshot, encrypt_algorithm, payment_type, type
