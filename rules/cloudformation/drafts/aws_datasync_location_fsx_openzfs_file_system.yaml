Version: 1
Draft: true
ResourceType: {From: aws_datasync_location_fsx_openzfs_file_system, To: AWS::DataSync::LocationFSxOpenZFS}
Properties:
  fsx_filesystem_arn: FsxFilesystemArn
  protocol:
    To: Protocol
    Type: Map
    Schema:
      nfs:
        To: NFS
        Type: Map
        Schema:
          mount_options:
            To: MountOptions
            Type: Map
            Schema:
              version: Version
  security_group_arns: SecurityGroupArns
  subdirectory: Subdirectory
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: ref()}
