Version: 1
Draft: true
ResourceType: {From: aws_workspacesweb_identity_provider, To: AWS::WorkSpacesWeb::IdentityProvider}
Properties:
  identity_provider_details: IdentityProviderDetails
  identity_provider_name: IdentityProviderName
  identity_provider_type: IdentityProviderType
  portal_arn: PortalArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  identity_provider_arn: IdentityProviderArn
