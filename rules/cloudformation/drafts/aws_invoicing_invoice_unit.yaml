Version: 1
Draft: true
ResourceType: {From: aws_invoicing_invoice_unit, To: AWS::Invoicing::InvoiceUnit}
Properties:
  description: Description
  invoice_receiver: InvoiceReceiver
  name: Name
  rule:
    To: Rule
    Type: Map
    Schema:
      linked_accounts: LinkedAccounts
  tax_inheritance_disabled: TaxInheritanceDisabled
Attributes:
  arn: InvoiceUnitArn
# Unmapped: tags
