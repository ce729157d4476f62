Version: 1
ResourceType: {From: aws_iam_saml_provider, To: AWS::IAM::SAMLProvider}
Properties:
  name: Name
  saml_metadata_document: SamlMetadataDocument
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
  saml_provider_uuid: SamlProviderUUID
