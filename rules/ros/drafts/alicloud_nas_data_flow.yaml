Version: 1
Draft: true
ResourceType: {From: alicloud_nas_data_flow, To: ALIYUN::NAS::DataFlow}
Properties:
  description: Description
  file_system_id: FileSystemId
  fset_id: FsetId
  source_security_type: SourceSecurityType
  source_storage: SourceStorage
  throughput: Throughput
Attributes:
  data_flow_id: DataFlowId
# Unmapped: dry_run, status
