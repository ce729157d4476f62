Version: 1
Draft: true
ResourceType: {From: aws_transfer_user, To: AWS::Transfer::User}
Properties:
  home_directory: HomeDirectory
  home_directory_mappings:
    To: HomeDirectoryMappings
    Type: List
    Schema:
      entry: Entry
      target: Target
  home_directory_type: HomeDirectoryType
  policy: Policy
  posix_profile:
    To: PosixProfile
    Type: Map
    Schema:
      gid: Gid
      secondary_gids: SecondaryGids
      uid: Uid
  role: Role
  server_id: ServerId
  tags: {To: Tags, Handler: tags_dict_to_list}
  user_name: UserName
Attributes:
  arn: Arn
  id: {Value: '"${self.server_id}/${self.user_name}"'}
