Version: 1
Draft: true
ResourceType: {From: aws_connect_instance, To: AWS::Connect::Instance}
Properties:
  auto_resolve_best_voices_enabled: Attributes.AutoResolveBestVoices
  contact_flow_logs_enabled: Attributes.ContactflowLogs
  contact_lens_enabled: Attributes.ContactLens
  directory_id: DirectoryId
  early_media_enabled: Attributes.EarlyMedia
  identity_management_type: IdentityManagementType
  inbound_calls_enabled: Attributes.InboundCalls
  instance_alias: InstanceAlias
  multi_party_conference_enabled: Attributes.MultiPartyConference
  outbound_calls_enabled: Attributes.OutboundCalls
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  created_time: CreatedTime
  id: {Value: 'att("Id")'}
  service_role: ServiceRole
  status: InstanceStatus
