Version: 1
Draft: true
ResourceType: {From: aws_ses_receipt_rule_set, To: AWS::SES::ReceiptRuleSet}
Properties:
  rule_set_name: RuleSetName
Attributes:
  id: {Value: ref()}
