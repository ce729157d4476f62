Version: 1
Draft: true
ResourceType: {From: aws_securityhub_organization_admin_account, To: AWS::SecurityHub::DelegatedAdmin}
Properties:
  admin_account_id: AdminAccountId
