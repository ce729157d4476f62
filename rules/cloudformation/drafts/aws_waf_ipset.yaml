Version: 1
Draft: true
ResourceType: {From: aws_waf_ipset, To: AWS::WAF::IPSet}
Properties:
  ip_set_descriptors:
    To: IPSetDescriptors
    Type: List
    Schema:
      type: Type
      value: Value
  name: Name
Attributes:
  id: {Value: ref()}
