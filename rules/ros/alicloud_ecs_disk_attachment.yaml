Version: 1
ResourceType: {From: alicloud_ecs_disk_attachment, To: ALIYUN::ECS::DiskAttachment}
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
Attributes:
  id: {Value: '"${att("DiskId")}:${self.instance_id}"'}
  device: Device
