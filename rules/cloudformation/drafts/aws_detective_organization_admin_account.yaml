Version: 1
Draft: true
ResourceType: {From: aws_detective_organization_admin_account, To: AWS::Detective::OrganizationAdmin}
Properties:
  account_id: AccountId
Attributes:
  id: {Value: ref()}
