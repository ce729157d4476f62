Version: 1
ResourceType: {From: alicloud_ecs_disk, To: ALIYUN::ECS::Disk}
Checked: source
Let:
  may_be_essd: >-
    alltrue([for other in ["efficiency", "_ssd", "auto", "entry", "ephemeral"] : !mentions(self.category, other)])
Properties:
  disk_name: DiskName
  name: DiskName
  description: Description
  zone_id: ZoneId
  availability_zone: ZoneId
  category: {To: DiskCategory, Default: cloud_efficiency}
  size: Size
  # The provider drops it for any other category.
  performance_level: {To: PerformanceLevel, When: may_be_essd}
  provisioned_iops: ProvisionedIops
  bursting_enabled: BurstingEnabled
  multi_attach: MultiAttach
  encrypted: Encrypted
  kms_key_id: KMSKeyId
  snapshot_id: SnapshotId
  instance_id: {To: InstanceId, Unpinned: it may only show what other resources have set}
  storage_set_id: StorageSetId
  storage_set_partition_number: StorageSetPartitionNumber
  resource_group_id: ResourceGroupId
  delete_auto_snapshot: {To: DeleteAutoSnapshot, Default: false}
  tags: {To: Tags, Handler: tags_dict_to_list}
  dry_run: {Only: [false], Harmless: it only asks for a trial of the request}
  delete_with_instance: {Only: [false], Harmless: a separate disk outlives its instance unless the attachment says otherwise}
  enable_auto_snapshot: {Only: [true], Harmless: every new disk allows automatic snapshots}
  payment_type: {Harmless: a disk is a subscription exactly when it is made for an instance}
  type: {Harmless: it applies only when Terraform resizes the disk}
Checks:
  - When: 'given(self.payment_type) && (self.payment_type == "Subscription") != given(self.instance_id)'
    Argument: payment_type
    Error: ROS makes a subscription disk exactly when instance_id is set; use an attachment for a pay-as-you-go disk
Attributes:
  id: DiskId
  status: Status
  region_id: {Value: region}
  disk_name: {Value: 'given(self.name) ? self.name : ""'}
  name: {Value: 'given(self.disk_name) ? self.disk_name : ""'}
