Version: 1
ResourceType: {From: alicloud_ecs_disk_attachment, To: ALIYUN::ECS::DiskAttachment}
Checked: source
Properties:
  disk_id: DiskId
  instance_id: InstanceId
  bootable: Bootable
  delete_with_instance: {To: DeleteWithInstance, Default: false}
  key_pair_name: KeyPairName
  password: Password
Set:
  # ROS turns this on when it attaches a disk; Terraform keeps the disk's setting.
  DeleteAutoSnapshot: first(peer(self.disk_id, "delete_auto_snapshot"), false)
Checks:
  - When: peer_type(self.disk_id) == ""
    Argument: disk_id
    Code: differs
    Warning: >-
      Terraform keeps the disk's own choice of whether its automatic snapshots are deleted with it. The disk is not in this root,
      so the template sets DeleteAutoSnapshot to false; change it if the disk has true
Attributes:
  id: {Value: '"${att("DiskId")}:${self.instance_id}"'}
  device: Device
