Version: 1
Draft: true
ResourceType: {From: aws_sesv2_email_identity, To: AWS::SES::EmailIdentity}
Properties:
  configuration_set_name: ConfigurationSetAttributes.ConfigurationSetName
  dkim_signing_attributes:
    To: DkimSigningAttributes
    Type: Map
    Schema:
      domain_signing_private_key: {To: DomainSigningPrivateKey, Secret: true}
      domain_signing_selector: DomainSigningSelector
      next_signing_key_length: NextSigningKeyLength
  email_identity: EmailIdentity
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: '"arn:${partition}:ses:${region}:${account}:identity/${ref()}"'}
  id: {Value: ref()}
