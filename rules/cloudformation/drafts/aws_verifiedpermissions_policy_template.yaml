Version: 1
Draft: true
ResourceType: {From: aws_verifiedpermissions_policy_template, To: AWS::VerifiedPermissions::PolicyTemplate}
Properties:
  description: Description
  policy_store_id: PolicyStoreId
  statement: Statement
Attributes:
  policy_template_id: PolicyTemplateId
