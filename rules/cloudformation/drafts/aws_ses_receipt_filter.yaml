Version: 1
Draft: true
ResourceType: {From: aws_ses_receipt_filter, To: AWS::SES::ReceiptFilter}
Properties:
  cidr: Filter.IpFilter.Cidr
  name: Filter.Name
  policy: Filter.IpFilter.Policy
Attributes:
  id: {Value: 'self.name'}
