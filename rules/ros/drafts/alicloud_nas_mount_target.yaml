Version: 1
Draft: true
ResourceType: {From: alicloud_nas_mount_target, To: ALIYUN::NAS::MountTarget}
Properties:
  access_group_name: AccessGroupName
  file_system_id: FileSystemId
  network_type: NetworkType
  security_group_id: SecurityGroupId
  status: Status
  vpc_id: VpcId
  vswitch_id: VSwitchId
Attributes:
  mount_target_domain: MountTargetDomain
# Unmapped: dual_stack
