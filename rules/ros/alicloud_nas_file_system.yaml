Version: 1
ResourceType: {From: alicloud_nas_file_system, To: ALIYUN::NAS::FileSystem}
Checked: source
Properties:
  protocol_type: ProtocolType
  storage_type: StorageType
  file_system_type: {To: FileSystemType, Default: standard}
  description: Description
  capacity: Capacity
  snapshot_id: SnapshotId
  zone_id: ZoneId
  vpc_id: VpcId
  vswitch_id: VSwitchId
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  encrypt_type: {To: EncryptType, Default: 0, Only: [0, 1]}
  redundancy_type: {Only: [LRS], Harmless: storage is locally redundant unless asked}
  recycle_bin:
    Type: Map
    Schema:
      status: {Only: [Disable], Harmless: a new file system has no recycle bin}
      reserved_days: {When: block.status == "Enable"}
  nfs_acl:
    Type: Map
    Schema:
      enabled: {Only: [false], Harmless: a new file system has no NFS ACL}
Attributes:
  id: FileSystemId
  region_id: {Value: region}
