Version: 1
Draft: true
ResourceType: {From: alicloud_ecs_disk_attachment, To: ALIYUN::ECS::DiskAttachment}
Properties:
  bootable: {To: Bootable, Default: false}
  delete_with_instance: {To: DeleteWithInstance, Default: false}
  disk_id: DiskId
  instance_id: InstanceId
  key_pair_name: KeyPairName
  password: {To: Password, Secret: true}
Attributes:
  device: Device
