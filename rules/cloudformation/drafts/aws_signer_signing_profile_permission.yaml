Version: 1
Draft: true
ResourceType: {From: aws_signer_signing_profile_permission, To: AWS::Signer::ProfilePermission}
Properties:
  action: Action
  principal: Principal
  profile_name: ProfileName
  profile_version: ProfileVersion
  statement_id: StatementId
# Unmapped: statement_id_prefix
