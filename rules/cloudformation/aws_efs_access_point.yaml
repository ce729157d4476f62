Version: 1
ResourceType: {From: aws_efs_access_point, To: AWS::EFS::AccessPoint}
Properties:
  file_system_id: FileSystemId
  posix_user: {To: PosixUser, Type: Map, Schema: {uid: Uid, gid: Gid, secondary_gids: SecondaryGids}}
  root_directory:
    To: RootDirectory
    Type: Map
    Schema:
      path: Path
      creation_info: {To: CreationInfo, Type: Map, Schema: {owner_uid: OwnerUid, owner_gid: OwnerGid, permissions: Permissions}}
  tags: {To: AccessPointTags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: Arn
  file_system_arn: {Value: '"arn:${partition}:elasticfilesystem:${region}:${account}:file-system/${self.file_system_id}"'}
  owner_id: {Value: account}
