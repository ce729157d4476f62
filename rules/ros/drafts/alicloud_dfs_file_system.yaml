Version: 1
Draft: true
ResourceType: {From: alicloud_dfs_file_system, To: ALIYUN::DFS::FileSystem}
Properties:
  data_redundancy_type: DataRedundancyType
  description: Description
  file_system_name: FileSystemName
  partition_number: PartitionNumber
  protocol_type: ProtocolType
  provisioned_throughput_in_mi_bps: ProvisionedThroughputInMiBps
  space_capacity: SpaceCapacity
  storage_set_name: StorageSetName
  storage_type: StorageType
  throughput_mode: ThroughputMode
  zone_id: ZoneId
Attributes:
  id: FileSystemId
# Unmapped: dedicated_cluster_id
