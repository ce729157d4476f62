Version: 1
Draft: true
ResourceType: {From: aws_datasync_location_smb, To: AWS::DataSync::LocationSMB}
Properties:
  agent_arns: AgentArns
  domain: Domain
  mount_options:
    To: MountOptions
    Type: Map
    Schema:
      version: Version
  password: {To: Password, Secret: true}
  server_hostname: ServerHostname
  subdirectory: Subdirectory
  tags: {To: Tags, Handler: tags_dict_to_list}
  user: User
Attributes:
  arn: {Value: ref()}
  id: {Value: ref()}
