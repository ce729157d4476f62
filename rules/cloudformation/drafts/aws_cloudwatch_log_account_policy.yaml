Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_log_account_policy, To: AWS::Logs::AccountPolicy}
Properties:
  policy_document: PolicyDocument
  policy_name: PolicyName
  policy_type: PolicyType
  scope: Scope
  selection_criteria: SelectionCriteria
Attributes:
  id: {Value: 'self.policy_name'}
