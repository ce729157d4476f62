Version: 1
ResourceType: {From: aws_opensearchserverless_access_policy, To: AWS::OpenSearchServerless::AccessPolicy}
Properties:
  name: Name
  description: Description
  type: Type
  policy: Policy
Attributes:
  id: {Value: self.name}
