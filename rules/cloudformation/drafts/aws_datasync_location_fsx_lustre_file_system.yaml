Version: 1
Draft: true
ResourceType: {From: aws_datasync_location_fsx_lustre_file_system, To: AWS::DataSync::LocationFSxLustre}
Properties:
  fsx_filesystem_arn: FsxFilesystemArn
  security_group_arns: SecurityGroupArns
  subdirectory: Subdirectory
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: ref()}
