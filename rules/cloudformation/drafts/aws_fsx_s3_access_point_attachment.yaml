Version: 1
Draft: true
ResourceType: {From: aws_fsx_s3_access_point_attachment, To: AWS::FSx::S3AccessPointAttachment}
Properties:
  name: Name
  openzfs_configuration:
    To: OpenZFSConfiguration
    Type: Map
    Schema:
      file_system_identity:
        To: FileSystemIdentity
        Type: Map
        Schema:
          posix_user:
            To: PosixUser
            Type: Map
            Schema:
              gid: Gid
              uid: Uid
          type: Type
      volume_id: VolumeId
  s3_access_point:
    To: S3AccessPoint
    Type: Map
    Schema:
      policy: {To: Policy, Handler: json_load}
      vpc_configuration:
        To: VpcConfiguration
        Type: Map
        Schema:
          vpc_id: VpcId
  type: Type
Attributes:
  s3_access_point_alias: S3AccessPoint.Alias
# Unmapped: openzfs_configuration.file_system_identity.posix_user.secondary_gids
