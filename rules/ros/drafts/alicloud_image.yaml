Version: 1
Draft: true
ResourceType: {From: alicloud_image, To: ALIYUN::ECS::CustomImage}
Properties:
  architecture: {To: Architecture, Default: x86_64}
  boot_mode: BootMode
  description: Description
  detection_strategy: DetectionStrategy
  disk_device_mapping:
    To: DiskDeviceMapping
    Type: List
    Schema:
      device: Device
      disk_type: DiskType
      size: Size
      snapshot_id: SnapshotId
  image_family: ImageFamily
  image_name: ImageName
  image_version: ImageVersion
  instance_id: InstanceId
  name: ImageName
  platform: Platform
  resource_group_id: ResourceGroupId
  snapshot_id: SnapshotId
Attributes:
  id: ImageId
# Unmapped: delete_auto_snapshot, features, force, license_type, tags
