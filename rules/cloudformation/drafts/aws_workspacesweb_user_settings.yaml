Version: 1
Draft: true
ResourceType: {From: aws_workspacesweb_user_settings, To: AWS::WorkSpacesWeb::UserSettings}
Properties:
  additional_encryption_context: AdditionalEncryptionContext
  cookie_synchronization_configuration:
    To: CookieSynchronizationConfiguration
    Type: Map
    Schema:
      allowlist:
        To: Allowlist
        Type: List
        Schema:
          domain: Domain
          name: Name
          path: Path
      blocklist:
        To: Blocklist
        Type: List
        Schema:
          domain: Domain
          name: Name
          path: Path
  copy_allowed: CopyAllowed
  customer_managed_key: CustomerManagedKey
  deep_link_allowed: DeepLinkAllowed
  disconnect_timeout_in_minutes: DisconnectTimeoutInMinutes
  download_allowed: DownloadAllowed
  idle_disconnect_timeout_in_minutes: IdleDisconnectTimeoutInMinutes
  paste_allowed: PasteAllowed
  print_allowed: PrintAllowed
  tags: {To: Tags, Handler: tags_dict_to_list}
  toolbar_configuration:
    To: ToolbarConfiguration
    Type: Map
    Schema:
      hidden_toolbar_items: HiddenToolbarItems
      max_display_resolution: MaxDisplayResolution
      toolbar_type: ToolbarType
      visual_mode: VisualMode
  upload_allowed: UploadAllowed
Attributes:
  associated_portal_arns: AssociatedPortalArns
  user_settings_arn: UserSettingsArn
