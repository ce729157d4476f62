Version: 1
Draft: true
ResourceType: {From: alicloud_nas_protocol_service, To: ALIYUN::NAS::ProtocolService}
Properties:
  description: Description
  file_system_id: FileSystemId
  protocol_spec: ProtocolSpec
  protocol_type: ProtocolType
  vpc_id: VpcId
  vswitch_id: VSwitchId
Attributes:
  protocol_service_id: ProtocolServiceId
# Unmapped: dry_run, protocol_throughput
