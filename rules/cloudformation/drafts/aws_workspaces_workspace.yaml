Version: 1
Draft: true
ResourceType: {From: aws_workspaces_workspace, To: AWS::WorkSpaces::Workspace}
Properties:
  bundle_id: BundleId
  directory_id: DirectoryId
  root_volume_encryption_enabled: RootVolumeEncryptionEnabled
  tags: {To: Tags, Handler: tags_dict_to_list}
  user_name: UserName
  user_volume_encryption_enabled: UserVolumeEncryptionEnabled
  volume_encryption_key: VolumeEncryptionKey
  workspace_properties:
    To: WorkspaceProperties
    Type: Map
    Schema:
      compute_type_name: ComputeTypeName
      root_volume_size_gib: RootVolumeSizeGib
      running_mode: RunningMode
      running_mode_auto_stop_timeout_in_minutes: RunningModeAutoStopTimeoutInMinutes
      user_volume_size_gib: UserVolumeSizeGib
Attributes:
  id: {Value: ref()}
