Version: 1
ResourceType: {From: aws_securityhub_organization_admin_account, To: AWS::SecurityHub::DelegatedAdmin}
Properties:
  admin_account_id: AdminAccountId
Attributes:
  id: {Value: self.admin_account_id}
