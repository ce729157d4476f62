Version: 1
Draft: true
ResourceType: {From: aws_efs_access_point, To: AWS::EFS::AccessPoint}
Properties:
  file_system_id: FileSystemId
  posix_user:
    To: PosixUser
    Type: Map
    Schema:
      gid: Gid
      secondary_gids: SecondaryGids
      uid: Uid
  root_directory:
    To: RootDirectory
    Type: Map
    Schema:
      creation_info:
        To: CreationInfo
        Type: Map
        Schema:
          owner_gid: OwnerGid
          owner_uid: OwnerUid
          permissions: Permissions
      path: Path
  tags: {To: AccessPointTags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
