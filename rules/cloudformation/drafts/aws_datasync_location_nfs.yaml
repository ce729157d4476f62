Version: 1
Draft: true
ResourceType: {From: aws_datasync_location_nfs, To: AWS::DataSync::LocationNFS}
Properties:
  mount_options:
    To: MountOptions
    Type: Map
    Schema:
      version: Version
  on_prem_config:
    To: OnPremConfig
    Type: Map
    Schema:
      agent_arns: AgentArns
  server_hostname: ServerHostname
  subdirectory: Subdirectory
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: ref()}
  id: {Value: ref()}
