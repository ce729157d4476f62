Version: 1
ResourceType: {From: alicloud_ecs_auto_snapshot_policy_attachment}
Fold:
  - {Into: self.auto_snapshot_policy_id, Type: alicloud_ecs_auto_snapshot_policy, Set: {DiskIds: '[self.disk_id]'}}
  - {Into: self.disk_id, Type: alicloud_ecs_disk, Set: {AutoSnapshotPolicyId: self.auto_snapshot_policy_id}}
Attributes:
  id: {Value: '"${self.auto_snapshot_policy_id}:${self.disk_id}"'}
