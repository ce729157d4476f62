Version: 1
Draft: true
ResourceType: {From: aws_opensearchserverless_access_policy, To: AWS::OpenSearchServerless::AccessPolicy}
Properties:
  description: Description
  name: Name
  policy: Policy
  type: Type
