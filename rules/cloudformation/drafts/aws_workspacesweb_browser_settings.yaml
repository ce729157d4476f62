Version: 1
Draft: true
ResourceType: {From: aws_workspacesweb_browser_settings, To: AWS::WorkSpacesWeb::BrowserSettings}
Properties:
  additional_encryption_context: AdditionalEncryptionContext
  browser_policy: BrowserPolicy
  customer_managed_key: CustomerManagedKey
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  associated_portal_arns: AssociatedPortalArns
  browser_settings_arn: BrowserSettingsArn
