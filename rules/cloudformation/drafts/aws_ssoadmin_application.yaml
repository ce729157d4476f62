Version: 1
Draft: true
ResourceType: {From: aws_ssoadmin_application, To: AWS::SSO::Application}
Properties:
  application_provider_arn: ApplicationProviderArn
  description: Description
  instance_arn: InstanceArn
  name: Name
  portal_options:
    To: PortalOptions
    Type: Map
    Schema:
      sign_in_options:
        To: SignInOptions
        Type: Map
        Schema:
          application_url: ApplicationUrl
          origin: Origin
      visibility: Visibility
  status: Status
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  application_arn: ApplicationArn
  arn: ApplicationArn
  id: {Value: ref()}
# Unmapped: client_token
