Version: 1
Draft: true
ResourceType: {From: alicloud_nas_protocol_mount_target, To: ALIYUN::NAS::ProtocolMountTarget}
Properties:
  access_group_name: AccessGroupName
  description: Description
  file_system_id: FileSystemId
  fset_id: FsetId
  path: Path
  protocol_service_id: ProtocolServiceId
  vpc_id: VpcId
  vswitch_id: VSwitchId
Attributes:
  export_id: ExportId
# Unmapped: dry_run, vswitch_ids
