Version: 1
Draft: true
ResourceType: {From: aws_appstream_stack, To: AWS::AppStream::Stack}
Properties:
  access_endpoints:
    To: AccessEndpoints
    Type: List
    Schema:
      endpoint_type: EndpointType
      vpce_id: VpceId
  application_settings:
    To: ApplicationSettings
    Type: Map
    Schema:
      enabled: Enabled
      settings_group: SettingsGroup
  description: Description
  display_name: DisplayName
  embed_host_domains: EmbedHostDomains
  feedback_url: FeedbackURL
  name: Name
  redirect_url: RedirectURL
  storage_connectors:
    To: StorageConnectors
    Type: List
    Schema:
      connector_type: ConnectorType
      domains: Domains
      resource_identifier: ResourceIdentifier
  streaming_experience_settings:
    To: StreamingExperienceSettings
    Type: Map
    Schema:
      preferred_protocol: PreferredProtocol
  tags: {To: Tags, Handler: tags_dict_to_list}
  user_settings:
    To: UserSettings
    Type: List
    Schema:
      action: Action
      permission: Permission
Attributes:
  arn: {Value: '"arn:${partition}:appstream:${region}:${account}:stack/${ref()}"'}
  id: {Value: ref()}
