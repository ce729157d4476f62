Version: 1
Draft: true
ResourceType: {From: aws_acmpca_permission, To: AWS::ACMPCA::Permission}
Properties:
  actions: Actions
  certificate_authority_arn: CertificateAuthorityArn
  principal: Principal
  source_account: SourceAccount
