Version: 1
ResourceType: {From: aws_opensearchserverless_security_policy, To: AWS::OpenSearchServerless::SecurityPolicy}
Properties:
  name: Name
  description: Description
  type: Type
  policy: Policy
Attributes:
  id: {Value: self.name}
