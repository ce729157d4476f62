Version: 1
Draft: true
ResourceType: {From: alicloud_ram_saml_provider, To: ALIYUN::RAM::SAMLProvider}
Properties:
  description: Description
  encodedsaml_metadata_document: EncodedSAMLMetadataDocument
  saml_provider_name: SAMLProviderName
Attributes:
  arn: Arn
