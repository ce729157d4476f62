Version: 1
Draft: true
ResourceType: {From: aws_signer_signing_profile, To: AWS::Signer::SigningProfile}
Properties:
  platform_id: PlatformId
  signature_validity_period:
    To: SignatureValidityPeriod
    Type: Map
    Schema:
      type: Type
      value: Value
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: 'att("ProfileName")'}
  name: ProfileName
  version: ProfileVersion
  version_arn: ProfileVersionArn
# Unmapped: name, name_prefix, signing_material, signing_parameters
