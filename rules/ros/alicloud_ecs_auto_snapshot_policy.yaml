Version: 1
ResourceType: {From: alicloud_ecs_auto_snapshot_policy, To: ALIYUN::ECS::AutoSnapshotPolicy}
Properties:
  auto_snapshot_policy_name: AutoSnapshotPolicyName
  name: AutoSnapshotPolicyName
  repeat_weekdays: RepeatWeekdays
  time_points: {To: TimePoints, Value: '[for hour in value : tonumber(hour)]'}
  retention_days: RetentionDays
  enable_cross_region_copy: EnableCrossRegionCopy
  target_copy_regions: TargetCopyRegions
  copied_snapshots_retention_days: CopiedSnapshotsRetentionDays
  copy_encryption_configuration: {To: CopyEncryptionConfiguration, Type: Map, Schema: {encrypted: Encrypted, kms_key_id: KMSKeyId}}
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: AutoSnapshotPolicyId
  region_id: {Value: region}
