Version: 1
Draft: true
ResourceType: {From: alicloud_ecs_snapshot, To: ALIYUN::ECS::Snapshot}
Properties:
  description: Description
  disk_id: DiskId
  instant_access: InstantAccess
  instant_access_retention_days: InstantAccessRetentionDays
  name: SnapshotName
  resource_group_id: ResourceGroupId
  retention_days: RetentionDays
  snapshot_name: SnapshotName
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: category, force
