Version: 1
Draft: true
ResourceType: {From: aws_connect_instance, To: AWS::Connect::Instance}
Properties:
  directory_id: DirectoryId
  identity_management_type: IdentityManagementType
  instance_alias: InstanceAlias
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  created_time: CreatedTime
  service_role: ServiceRole
  status: InstanceStatus
# Unmapped: auto_resolve_best_voices_enabled, contact_flow_logs_enabled, contact_lens_enabled, early_media_enabled, inbound_calls_enabled, multi_party_conference_enabled, outbound_calls_enabled
