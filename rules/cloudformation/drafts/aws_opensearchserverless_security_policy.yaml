Version: 1
Draft: true
ResourceType: {From: aws_opensearchserverless_security_policy, To: AWS::OpenSearchServerless::SecurityPolicy}
Properties:
  description: Description
  name: Name
  policy: Policy
  type: Type
