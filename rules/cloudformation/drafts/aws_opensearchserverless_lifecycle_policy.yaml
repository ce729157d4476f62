Version: 1
Draft: true
ResourceType: {From: aws_opensearchserverless_lifecycle_policy, To: AWS::OpenSearchServerless::LifecyclePolicy}
Properties:
  description: Description
  name: Name
  policy: Policy
  type: Type
Attributes:
  id: {Value: 'self.name'}
