Version: 1
Draft: true
ResourceType: {From: aws_workspacesweb_ip_access_settings, To: AWS::WorkSpacesWeb::IpAccessSettings}
Properties:
  additional_encryption_context: AdditionalEncryptionContext
  customer_managed_key: CustomerManagedKey
  description: Description
  display_name: DisplayName
  ip_rule:
    To: IpRules
    Type: List
    Schema:
      description: Description
      ip_range: IpRange
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  associated_portal_arns: AssociatedPortalArns
  ip_access_settings_arn: IpAccessSettingsArn
