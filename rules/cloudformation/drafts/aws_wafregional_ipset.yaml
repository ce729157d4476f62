Version: 1
Draft: true
ResourceType: {From: aws_wafregional_ipset, To: AWS::WAFRegional::IPSet}
Properties:
  ip_set_descriptor:
    To: IPSetDescriptors
    Type: List
    Schema:
      type: Type
      value: Value
  name: Name
Attributes:
  id: {Value: ref()}
