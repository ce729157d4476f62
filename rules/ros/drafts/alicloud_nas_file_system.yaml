Version: 1
Draft: true
ResourceType: {From: alicloud_nas_file_system, To: ALIYUN::NAS::FileSystem}
Properties:
  capacity: Capacity
  description: Description
  encrypt_type: EncryptType
  file_system_type: FileSystemType
  protocol_type: ProtocolType
  resource_group_id: ResourceGroupId
  snapshot_id: SnapshotId
  storage_type: StorageType
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
  vswitch_id: VSwitchId
  zone_id: ZoneId
Attributes:
  id: FileSystemId
# Unmapped: keytab, keytab_md5, kms_key_id, nfs_acl, options, recycle_bin, redundancy_type, redundancy_vswitch_ids, smb_acl
