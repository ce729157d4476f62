Version: 1
Draft: true
ResourceType: {From: aws_transfer_profile, To: AWS::Transfer::Profile}
Properties:
  as2_id: As2Id
  certificate_ids: CertificateIds
  profile_type: ProfileType
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
  profile_id: ProfileId
