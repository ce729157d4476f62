Version: 1
Draft: true
ResourceType: {From: alicloud_ecs_auto_snapshot_policy, To: ALIYUN::ECS::AutoSnapshotPolicy}
Properties:
  auto_snapshot_policy_name: AutoSnapshotPolicyName
  copied_snapshots_retention_days: CopiedSnapshotsRetentionDays
  copy_encryption_configuration:
    To: CopyEncryptionConfiguration
    Type: Map
    Schema:
      encrypted: Encrypted
      kms_key_id: KMSKeyId
  enable_cross_region_copy: EnableCrossRegionCopy
  name: AutoSnapshotPolicyName
  repeat_weekdays: RepeatWeekdays
  resource_group_id: ResourceGroupId
  retention_days: RetentionDays
  tags: {To: Tags, Handler: tags_dict_to_list}
  target_copy_regions: TargetCopyRegions
  time_points: TimePoints
Attributes:
  id: AutoSnapshotPolicyId
