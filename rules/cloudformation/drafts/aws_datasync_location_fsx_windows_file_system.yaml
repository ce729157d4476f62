Version: 1
Draft: true
ResourceType: {From: aws_datasync_location_fsx_windows_file_system, To: AWS::DataSync::LocationFSxWindows}
Properties:
  domain: Domain
  fsx_filesystem_arn: FsxFilesystemArn
  password: {To: Password, Secret: true}
  security_group_arns: SecurityGroupArns
  subdirectory: Subdirectory
  tags: {To: Tags, Handler: tags_dict_to_list}
  user: User
Attributes:
  arn: {Value: ref()}
