Version: 1
Draft: true
ResourceType: {From: aws_transfer_agreement, To: AWS::Transfer::Agreement}
Properties:
  access_role: AccessRole
  base_directory: BaseDirectory
  description: Description
  local_profile_id: LocalProfileId
  partner_profile_id: PartnerProfileId
  server_id: ServerId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  agreement_id: AgreementId
  arn: Arn
  id: {Value: '"${self.server_id}/${att("AgreementId")}"'}
