Version: 1
Draft: true
ResourceType: {From: alicloud_ecs_snapshot_group, To: ALIYUN::ECS::SnapshotGroup}
Properties:
  description: Description
  disk_id: DiskIds
  exclude_disk_id: ExcludeDiskIds
  instance_id: InstanceId
  resource_group_id: ResourceGroupId
  snapshot_group_name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: SnapshotGroupId
# Unmapped: instant_access, instant_access_retention_days
