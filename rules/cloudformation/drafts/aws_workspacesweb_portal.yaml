Version: 1
Draft: true
ResourceType: {From: aws_workspacesweb_portal, To: AWS::WorkSpacesWeb::Portal}
Properties:
  additional_encryption_context: AdditionalEncryptionContext
  authentication_type: AuthenticationType
  browser_settings_arn: BrowserSettingsArn
  customer_managed_key: CustomerManagedKey
  display_name: DisplayName
  instance_type: InstanceType
  max_concurrent_sessions: MaxConcurrentSessions
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  browser_type: BrowserType
  creation_date: CreationDate
  portal_arn: PortalArn
  portal_endpoint: PortalEndpoint
  portal_status: PortalStatus
  renderer_type: RendererType
  status_reason: StatusReason
